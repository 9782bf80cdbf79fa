import { cardForm, discard, draw, gain, hasRoom, namesOf, pay, secret, spendable } from '../../../board/index.ts';
import {
  defineOption,
  pickAtRandom,
  seatedSchema,
  type FrameDef,
  type Game,
  type Seated,
} from '../../../kernel/index.ts';
import type { Envoy } from './effects.ts';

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
    game.say(seat, 'ambassador.choam', `discarded ${game.name(card)}, for ${CARD_PRICE} spice.`);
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
    game.say(seat, 'ambassador.ixian', `discarded ${game.name(card)}.`);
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
    return game.say(seat, 'q.ambassador-impossible', 'could not buy a card.', [
      secret.handSize(seat),
      secret.spice(seat),
    ]);
  }
  pay(game, seat, CARD_PRICE);
  game.say(seat, 'ambassador.richese', `paid the bank ${CARD_PRICE} spice.`);
  draw(game, seat, 'ambassador.richese');
}

/** @rule ambassador.atreides */
export function seeHand(game: Game, { seat, entrant }: Envoy): void {
  game.say(seat, 'ambassador.atreides', `looked at the hand of ${game.name(entrant)}.`);
  game.whisper([seat, entrant], seat, 'ambassador.atreides', `saw ${namesOf(game, game.own(entrant).hand)}.`, [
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
  const seen = traitors.length > 0 ? game.name(pickAtRandom(game.random, traitors)) : 'none';
  game.say(seat, 'ambassador.harkonnen', `looked at a Traitor card of ${game.name(entrant)}.`);
  game.whisper([seat, entrant], seat, 'ambassador.harkonnen', `saw ${seen}.`, [
    secret.traitors(entrant),
    secret.random,
  ]);
}
