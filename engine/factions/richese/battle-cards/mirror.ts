import { defineCards } from '../../../board/index.ts';
import type { Part } from '../../../kernel/index.ts';
import { armsAsPlayed, ArmsInEffect, opponentOf } from '../../../phases/index.ts';
import { discardedAfterUse } from './keeping.ts';

export const MIRROR = 'mirror-weapon';

const sheet: Part = defineCards({
  id: MIRROR,
  name: 'Mirror Weapon',
  copies: 0,
  summary: "Acts as a copy of the card in the opponent's weapon slot.",
  claim: 'cards.mirror',
  classes: ['special-weapon'],
  slots: ['weapon'],
  nameable: true,
});

/** @rule cards.mirror */
const reflect: Part = ArmsInEffect.on(
  (scene, { battle, seat }, arms) =>
    arms.weapon.card === MIRROR
      ? { ...arms, weapon: armsAsPlayed(scene, { battle, seat: opponentOf(battle, seat) }).weapon }
      : arms,
  'copy',
);

export const mirror: Part[] = [sheet, reflect, discardedAfterUse(MIRROR)];
