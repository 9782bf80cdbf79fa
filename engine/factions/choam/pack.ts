import { joinGroups, type Pack } from '../../kernel/index.ts';
import { choamEconomy } from './economy/powers.ts';
import { choamRevival } from './revival/powers.ts';
import { CHOAM, choamSheet } from './sheet.ts';
import { choamWar } from './war/powers.ts';

export const choamPack: Pack = {
  id: CHOAM,
  name: 'CHOAM',
  kind: 'faction',
  uses: ['harkonnen'],
  ...joinGroups({ parts: [choamSheet] }, choamEconomy, choamRevival, choamWar),
};
