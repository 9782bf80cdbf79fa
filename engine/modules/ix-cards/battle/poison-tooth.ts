import { defineCards } from '../../../board/index.ts';
import { askWielders, spentByUse } from '../../../cards/battle/special-weapons.ts';
import {
  defineDecision,
  defineEffect,
  seatedSchema,
  yesOrNo,
  type EffectDef,
  type FrameDef,
  type Game,
  type Part,
  type Seated,
} from '../../../kernel/index.ts';
import { ArmsInEffect, UNARMED, KillingRule, type Arm } from '../../../phases/index.ts';
import { ixBattleEvents } from './events.ts';

const CARD = 'poison-tooth';
const Withheld: EffectDef = defineEffect('tooth-withheld', 'battle');

/**
 * @rule e2.cards.weapons
 * @rule e1.deck
 * @rule cards.dual.voice
 */
const sheet: Part = defineCards({
  id: CARD,
  name: 'Poison Tooth',
  copies: 1,
  summary: 'If used after the reveal, kills both leaders. Only Chemistry stops it.',
  claim: 'cards.poison-tooth',
  classes: ['poison-weapon'],
  slots: ['weapon'],
  nameable: true,
});

/** @rule cards.poison-tooth.choice */
function decide(game: Game, { seat }: Seated, use: boolean): void {
  if (!use) Withheld.set(game, seat);
  game.tell(seat, use ? ixBattleEvents.toothUsed() : ixBattleEvents.toothWithheld());
}

const Bite: FrameDef<Seated> = defineDecision({
  kind: CARD,
  schema: seatedSchema,
  title: ({ rules }, { seat }) => `${rules.name(seat)} to say whether the Poison Tooth is used.`,
  form: {
    type: CARD,
    label: 'Decide on the Poison Tooth',
    claim: 'cards.poison-tooth.choice',
    fields: () => yesOrNo({ name: 'use', label: 'Use it on both leaders', claim: 'cards.poison-tooth.choice' }),
  },
  run: decide,
});

/** @rule cards.poison-tooth.choice */
const withhold: Part = ArmsInEffect.on(
  (scene, { seat }, arms) => (Withheld.has(scene, seat) ? { ...arms, weapon: UNARMED } : arms),
  'withhold',
);

/** @rule cards.poison-tooth.chemistry */
function isAntidote({ card }: Arm): boolean {
  return card === 'chemistry';
}

/** @rule cards.poison-tooth */
const gas: Part = KillingRule.on(
  (_scene, { weapon, wielded, defense }, claim) =>
    (weapon.card === CARD || wielded.card === CARD) && !isAntidote(defense) ? 'cards.poison-tooth' : claim,
  'special',
);

/** @rule cards.poison-tooth.discard */
const spent: Part = spentByUse(CARD, 'cards.poison-tooth.discard', (scene, { seat }) => !Withheld.has(scene, seat));

export const poisonTooth: Part[] = [
  ixBattleEvents,
  Withheld,
  sheet,
  ...askWielders(CARD, Bite, 'weapon'),
  withhold,
  gas,
  spent,
];
