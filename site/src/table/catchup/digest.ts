import { biddingEvents, type GameEvent, type Scene, type Seat } from '../../../../engine/core.ts';
import { chaptersOf, opensPhase, type TurnChapter } from '../panels/chapters.ts';
import { tookPart, type Account } from '../war/account.ts';
import type { Stretch } from './bookmark.ts';

/** What a reader has missed, in the order that it is shown. Each event is in one part only. */
export interface Digest {
  ownBattles: Account[];
  otherBattles: Account[];
  /** Empty after a short absence, which reads best in one piece. */
  own: TurnChapter[];
  rest: TurnChapter[];
  /** Whether `rest` is too long to show unasked. */
  long: boolean;
}

const MOST_IN_ONE_PIECE = 12;

function names(value: unknown, seat: Seat): boolean {
  return value === seat || (typeof value === 'object' && Object.values(value ?? {}).some((part) => names(part, seat)));
}

/** Whether an event is a seat's own, is its secret, or has it in its data. The small change of an auction is not. */
export function concerns({ type, faction, audience, data }: GameEvent, seat: Seat | null): boolean {
  const { bid, passed, handsDeclared } = biddingEvents;
  if (seat === null || [bid.type, passed.type, handsDeclared.type].includes(type)) return false;
  return faction === seat || audience !== null || names(data, seat);
}

/** `events` are those that `seat` has heard, and `accounts` are read from them. Undefined if there is nothing to tell. */
export function digestOf(
  { table }: Scene,
  seat: Seat | null,
  events: readonly GameEvent[],
  accounts: readonly Account[],
  { from, to }: Stretch,
): Digest | undefined {
  const battles = accounts.filter(({ settled, lines }) => settled >= from && lines[0] < to);
  const told = new Set(battles.flatMap(({ lines }) => lines.map((at) => events[at])));
  const left = new Set(events.slice(from, to).filter((event) => !told.has(event) && !opensPhase(event)));
  if (battles.length + left.size === 0) return undefined;
  const long = left.size > MOST_IN_ONE_PIECE;
  const apart = (event: GameEvent): boolean => long && concerns(event, seat);
  return {
    ownBattles: battles.filter((account) => tookPart(account, seat)),
    otherBattles: battles.filter((account) => !tookPart(account, seat)),
    own: chaptersOf(events, table, (event) => left.has(event) && apart(event)),
    rest: chaptersOf(events, table, (event) => left.has(event) && !apart(event)),
    long,
  };
}

/** The place at which this turn's events begin. The set-up has none to miss. */
export function startOfTurn({ table }: Scene, events: readonly GameEvent[]): number {
  const chapter = chaptersOf(events, table, () => true).find(({ turn }) => turn > 0 && turn === table.turn);
  return chapter?.phases[0].lines[0] ?? events.length;
}
