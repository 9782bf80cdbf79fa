import { cardForm, discard, draw, gain, hasRoom, pay, secret, spendable } from '../../../board/index.ts';
import {
  defineOption,
  pickAtRandom,
  seatedSchema,
  type FrameDef,
  type Game,
  type Seated,
} from '../../../kernel/index.ts';
import type { Envoy } from './effects.ts';
import { ambassadorEvents } from './events.ts';

const CARD_PRICE = 3;

/** @rule ambassador.choam */
export const Sell: FrameDef<Seated> = defineOption({
  kind: 'sell-card',
  schema: seatedSchema,
  title: ({ rules }, { seat }) => `${rules.name(seat)} may discard cards, for ${CARD_PRICE} spice each.`,
  form: cardForm('sell-card', `Discard a card for ${CARD_PRICE} spice`, 'ambassador.choam'),
  run(game, { seat }, card) {
    discard(game, seat, card);
    gain(game, seat, CARD_PRICE);
    game.tell(seat, ambassadorEvents.cardSold({ card, spice: CARD_PRICE }));
    game.push(Sell, { seat });
  },
});

/** @rule ambassador.ixian */
export const Replace: FrameDef<Seated> = defineOption({
  kind: 'replace-card',
  schema: seatedSchema,
  title: ({ rules }, { seat }) => `${rules.name(seat)} may discard a card and draw another.`,
  form: cardForm('replace-card', 'Discard a card and draw', 'ambassador.ixian'),
  run(game, { seat }, card) {
    discard(game, seat, card);
    game.tell(seat, ambassadorEvents.cardDiscarded({ card }));
    draw(game, seat, 'ambassador.ixian');
  },
});

/**
 * @rule ambassador.richese
 * @rule q.ambassador-impossible
 * @rule q.ambassador-richese-purchase
 */
export function buyTopCard(game: Game, { seat }: Envoy): void {
  if (!hasRoom(game, seat) || spendable(game.own(seat)) < CARD_PRICE) {
    return game.tell(seat, ambassadorEvents.couldNotBuy(), [secret.handSize(seat), secret.spice(seat)]);
  }
  pay(game, seat, CARD_PRICE);
  game.tell(seat, ambassadorEvents.cardPaidFor({ spice: CARD_PRICE }));
  draw(game, seat, 'ambassador.richese');
}

/** @rule ambassador.atreides */
export function seeHand(game: Game, { seat, entrant }: Envoy): void {
  game.tell(seat, ambassadorEvents.lookedAtHand({ entrant }));
  game.tellOnly([seat, entrant], seat, ambassadorEvents.handSeen({ cards: game.own(entrant).hand }), [
    secret.hand(entrant),
    secret.handSize(entrant),
  ]);
}

/**
 * @rule ambassador.harkonnen
 * @rule ambassador.harkonnen-face-dancer
 */
export function seeTraitor(game: Game, { seat, entrant }: Envoy): void {
  const { traitors } = game.own(entrant);
  const leader = traitors.length > 0 ? pickAtRandom(game.random, traitors) : null;
  game.tell(seat, ambassadorEvents.lookedAtTraitor({ entrant }));
  game.tellOnly([seat, entrant], seat, ambassadorEvents.traitorSeen({ leader }), [
    secret.traitors(entrant),
    secret.random,
  ]);
}
