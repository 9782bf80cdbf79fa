import { defineCards } from '../../../board/index.ts';
import { spentByUse } from '../../../cards/battle/special-weapons.ts';
import { isShield } from '../../../cards/battle/weapons.ts';
import type { Part } from '../../../kernel/index.ts';
import { Bounty, IsLeaderCounted, PlanSummary, KillingRule, wielders } from '../../../phases/index.ts';

const CARD = 'artillery-strike';

/**
 * @rule e2.cards.weapons
 * @rule e1.deck
 * @rule cards.voice-classes
 */
const sheet: Part = defineCards({
  id: CARD,
  name: 'Artillery Strike',
  copies: 1,
  summary: 'Kills both leaders unless shielded. Survivors add nothing, and no spice is paid for the dead.',
  claim: 'cards.artillery',
  classes: ['special-weapon'],
  slots: ['weapon'],
  nameable: true,
});

/**
 * @rule cards.artillery
 * @rule cards.artillery.strength.other-weapon
 */
const shell: Part = KillingRule.on(
  (scene, { weapon, wielded, defense }, claim) =>
    (weapon.card === CARD || wielded.card === CARD) && !isShield(scene, defense.card) ? 'cards.artillery' : claim,
  'special',
);

/** @rule cards.artillery.strength */
const pinDown: Part = IsLeaderCounted.on((scene, battle, count) => count && wielders(scene, battle, CARD).length === 0);

/** @rule cards.artillery.bounty */
const noBounty: Part = Bounty.on((scene, battle, bounty) => (wielders(scene, battle, CARD).length > 0 ? 0 : bounty));

/** @rule cards.artillery.discard */
const spent: Part = spentByUse(CARD, 'cards.artillery.discard');

const summary: Part = PlanSummary.on(
  (_sight, { weapon, dial }, text) => (weapon === CARD ? `A dial of ${dial}, to which no leader adds.` : text),
  'weapon',
);

export const artillery: Part[] = [sheet, shell, pinDown, noBounty, spent, summary];
