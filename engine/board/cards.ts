import {
  choice,
  defineModifier,
  defineTrigger,
  illegal,
  pickAtRandom,
  shuffled,
  type Form,
  type Game,
  type Own,
  type Refusal,
  type Scene,
  type Seat,
  type Sight,
  type Trigger,
} from '../kernel/index.ts';
import { boardEvents } from './events.ts';
import { distinct, removeOne, without } from './lists.ts';
import { secret } from './secrets.ts';
import type { CardId } from './zones.ts';

export const AfterDiscard: Trigger<{ seat: Seat; card: CardId }> = defineTrigger('any', 'AfterDiscard');
export const HandLimit = defineModifier<Seat, number>('any', 'HandLimit').inStages('base', 'adjust');

/** @rule bidding.hand-limit */
export function handLimit(scene: Scene, seat: Seat): number {
  return HandLimit.apply(scene, seat, 4);
}

/** @rule bidding.full-hand */
export function hasRoom(game: Game, seat: Seat): boolean {
  return game.own(seat).hand.length < handLimit(game, seat);
}

/** The cards in a hand that are not promised to anything. */
export function playable({ hand, escrow }: Own): readonly CardId[] {
  return escrow.cards.length === 0 ? hand : without(hand, escrow.cards);
}

export function holds(game: Game, seat: Seat, card: CardId): boolean {
  return playable(game.own(seat)).includes(card);
}

/** @rule game.treachery-reshuffle */
function reshuffle(game: Game): void {
  const { hidden } = game;
  hidden.treacheryDeck = shuffled(game.random, hidden.treacheryDiscards);
  hidden.treacheryDiscards = [];
  game.table.lastDiscard = null;
  game.announce(boardEvents.reshuffled());
}

/**
 * The top Treachery card; nothing if deck and discards are both empty.
 * @rule game.treachery-reshuffle
 */
export function takeTopCard(game: Game): CardId | undefined {
  const { hidden } = game;
  if (hidden.treacheryDeck.length === 0 && hidden.treacheryDiscards.length > 0) reshuffle(game);
  return hidden.treacheryDeck.shift();
}

export function draw(game: Game, seat: Seat, claim: string): void {
  const card = takeTopCard(game);
  if (card === undefined) return;
  game.own(seat).hand.push(card);
  game.tell(seat, boardEvents.cardDrawn(undefined, claim));
  game.tellOnly([seat], seat, boardEvents.cardGot({ card }, claim), [secret.treacheryDeck, secret.random]);
}

/**
 * The only way from a hand to the pile, taken by effects and never offered as an action. Only the last card shows.
 * @rule secrecy.discards
 * @rule card.no-free-discard
 * @rule e2.discard-private
 * @rule richese.cache.discard
 */
export function discard(game: Game, seat: Seat, card: CardId): void {
  removeOne(game.own(seat).hand, card);
  game.hidden.treacheryDiscards.push(card);
  game.table.lastDiscard = card;
  AfterDiscard.fire(game, { seat, card });
}

/** @rule card.special-discard */
export function playSpecial(game: Game, seat: Seat, card: CardId, claim: string): void {
  discard(game, seat, card);
  game.tell(seat, boardEvents.cardPlayed({ card }, claim));
}

export function handOver(game: Game, from: Seat, to: Seat, card: CardId): void {
  removeOne(game.own(from).hand, card);
  game.own(to).hand.push(card);
}

/** Cards that are promised to something are safe from this. */
export function discardAtRandom(game: Game, seat: Seat, claim: string): void {
  const cards = playable(game.own(seat));
  const reveals = [secret.hand(seat), secret.handSize(seat), secret.random];
  if (cards.length === 0) return game.tell(seat, boardEvents.noCardToLose(undefined, claim), reveals);
  const card = pickAtRandom(game.random, cards);
  discard(game, seat, card);
  game.tell(seat, boardEvents.cardLost({ card }, claim), reveals);
}

/** An action whose one field is a card from the seat's hand. */
export function cardForm(
  type: string,
  label: string,
  claim: string,
  barred?: (sight: Sight) => Refusal | undefined,
): Form<null, CardId> {
  return {
    type,
    label,
    claim,
    barred: (sight) => (playable(sight.own).length === 0 ? illegal(claim, 'No card is in hand.') : barred?.(sight)),
    fields: ({ own }) => choice({ name: 'card', label: 'Card', claim, of: 'card', values: distinct(playable(own)) }),
  };
}
