import { joinGroups, type Pack } from '../../kernel/index.ts';
import { tleilaxuDancers } from './dancers/powers.ts';
import { tleilaxuRevival } from './revival/powers.ts';
import { TLEILAXU, tleilaxuSheet } from './sheet.ts';
import { tleilaxuZoal } from './zoal/powers.ts';

export const tleilaxuPack: Pack = {
  id: TLEILAXU,
  name: 'Tleilaxu',
  kind: 'faction',
  ...joinGroups({ parts: [tleilaxuSheet] }, tleilaxuDancers, tleilaxuRevival, tleilaxuZoal),
};
