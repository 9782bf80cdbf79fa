import { joinGroups, type Pack } from '../../kernel/index.ts';
import { tleilaxuDancers } from './dancers/powers.ts';
import { tleilaxuPresentation } from './presentation.ts';
import { tleilaxuRevival } from './revival/powers.ts';
import { TLEILAXU, tleilaxuSheet } from './sheet.ts';
import { tleilaxuZoal } from './zoal/powers.ts';

export const tleilaxuPack: Pack = {
  id: TLEILAXU,
  name: 'Tleilaxu',
  kind: 'faction',
  presentation: tleilaxuPresentation,
  ...joinGroups({ parts: [tleilaxuSheet] }, tleilaxuDancers, tleilaxuRevival, tleilaxuZoal),
};
