import * as z from 'zod';
import { distinct, removeOne, secret, type CardId } from '../../../board/index.ts';
import {
  choice,
  defineSlice,
  type Fields,
  type Game,
  type Own,
  type Seat,
  type Sight,
  type Slice,
} from '../../../kernel/index.ts';
import { biddingEvents } from './events.ts';

/** The cards of the row that a seat has been shown: in the row's order while it chooses, and sorted afterwards. */
export const poolSeen: Slice<CardId[], Own> = defineSlice({
  id: 'pool-seen',
  zone: { seats: 'all' },
  schema: z.array(z.string()),
  initial: () => [],
  vary: (cards) => (cards.length === 0 ? cards : [...cards, 'lasgun']),
});

export function showRow(game: Game, seat: Seat, claim: string): void {
  const { row } = game.hidden;
  poolSeen.set(game.own(seat), [...row]);
  game.tellOnly([seat], seat, biddingEvents.rowSeen({ cards: row }, claim), [
    secret.row,
    secret.treacheryDeck,
    secret.random,
  ]);
}

export function seenCardField({ own }: Sight, label: string, claim: string): Fields<CardId> {
  return choice({ name: 'card', label, claim, of: 'card', values: distinct(poolSeen.get(own)) });
}

/** Takes out of the row a card that the seat has picked from those shown. */
export function takeSeen(game: Game, seat: Seat, card: CardId): CardId[] {
  const seen = poolSeen.get(game.own(seat));
  const taken = game.hidden.row.splice(seen.indexOf(card), 1);
  removeOne(seen, card);
  seen.sort();
  return taken;
}
