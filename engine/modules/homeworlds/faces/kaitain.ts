import { cardForm, costRefusal, discard, AfterIncome, pay, spendable } from '../../../board/index.ts';
import { EMPEROR } from '../../../factions/emperor/sheet.ts';
import { defineOption, seatedSchema, type FrameDef, type Part, type Seated } from '../../../kernel/index.ts';
import { AfterPhase } from '../../../phases/index.ts';
import { isHigh } from '../worlds.ts';
import { faceEvents } from './events.ts';
import { withholdHalf } from './low-income.ts';

const WORLD = 'kaitain';
const PRICE = 2;

/** @rule kaitain.high */
const Purge: FrameDef<Seated> = defineOption({
  kind: 'purge-card',
  schema: seatedSchema,
  title: () => `The Emperor may discard cards, paying ${PRICE} spice for each.`,
  stands: (scene) => isHigh(scene, WORLD),
  form: cardForm('purge-card', `Pay ${PRICE} spice to discard`, 'kaitain.high', ({ own }) =>
    costRefusal(spendable(own), PRICE, 'kaitain.high'),
  ),
  run(game, { seat }, card) {
    pay(game, seat, PRICE);
    discard(game, seat, card);
    game.tell(seat, faceEvents.paidToDiscard({ spice: PRICE, card }));
    game.push(Purge, { seat });
  },
});

/**
 * @rule kaitain.low
 * @rule kaitain.occupied
 * @rule kaitain.occupied-own-bid
 */
const halveIncome: Part = AfterIncome.on((game, { cause, spice }) => {
  if (cause === 'card') withholdHalf(game, WORLD, spice, 'kaitain.low', 'kaitain.occupied');
});

/** @rule kaitain.high */
const offerPurge: Part = AfterPhase.on((game, phase) => {
  if (phase === 'bidding' && isHigh(game, WORLD)) game.push(Purge, { seat: EMPEROR });
});

export const kaitain: Part[] = [Purge, halveIncome, offerPurge];
