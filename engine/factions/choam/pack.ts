import { joinGroups, type Pack } from '../../kernel/index.ts';
import { choamEconomy } from './economy/powers.ts';
import { choamPresentation } from './presentation.ts';
import { choamRevival } from './revival/powers.ts';
import { CHOAM, choamSheet } from './sheet.ts';
import { choamWar } from './war/powers.ts';

export const choamPack: Pack = {
  id: CHOAM,
  name: 'CHOAM',
  kind: 'faction',
  uses: ['harkonnen'],
  presentation: choamPresentation,
  ...joinGroups({ parts: [choamSheet] }, choamEconomy, choamRevival, choamWar),
};
