/// <reference types="vite/client" />
import {
  engine,
  isEvent,
  PHASES,
  secret,
  turnEvents,
  type Clues,
  type GameEvent,
  type View,
} from '../../../engine/core.ts';
import { SeatMemory, type Belief, type Occasion, type When } from './memory.ts';

/** Of every pack, in play or not: one pack may tell another's events. */
export const CLUES: Clues = Object.assign(
  {},
  ...Object.values(
    import.meta.glob<Clues>('../../../engine/{phases,cards,factions/*,modules/*}/clues.ts', {
      eager: true,
      import: 'clues',
    }),
  ),
);

export interface Knowledge {
  beliefs: readonly Belief[];
  /** What was so when it was seen, oldest first. */
  looks: readonly Occasion[];
}

/** Where the events begin: a game that was carried on from a position has no set-up. */
function startOf(events: readonly GameEvent[], now: When): When {
  const [first] = events.flatMap((told) => (isEvent(told, turnEvents.phaseBegan) ? told.data : []));
  if (!first) return { turn: now.turn, phase: now.phase };
  const before = PHASES[PHASES.indexOf(first.phase) - 1];
  if (before) return { turn: first.turn, phase: before };
  return first.turn > 1 ? { turn: first.turn - 1, phase: 'mentat' } : { turn: 1, phase: 'setup' };
}

/** A private sight of something face down, as against a private sum of spice. */
function isLook({ type, audience, reveals }: GameEvent, { rules }: SeatMemory): boolean {
  const sums = (): string[] => rules.seats.flatMap((seat) => [secret.spice(seat), secret.aid(seat)]);
  // The events of the oldest saved games have only words, and cannot be dated.
  return type !== 'words' && audience !== null && reveals.some((name) => !sums().includes(name));
}

export function learn(memory: SeatMemory, events: readonly GameEvent[]): void {
  const { me } = memory;
  for (const told of events) {
    if (told.audience && !told.audience.includes(me)) continue;
    memory.hears(told);
    if (isEvent(told, turnEvents.phaseBegan)) memory.begins(told.data);
    else if (Object.hasOwn(CLUES, told.type)) CLUES[told.type](memory, told.data as never, told.faction ?? me);
    else if (isLook(told, memory)) memory.note();
  }
}

/** What a seat has learnt of cards that it cannot see, from its view and the events that it heard, and nothing else. */
export function recall({ ruleset, seat, table, own }: View, events: readonly GameEvent[]): Knowledge {
  if (seat === null || own === null) return { beliefs: [], looks: [] };
  const memory = new SeatMemory(engine.rulesFor(ruleset), seat, startOf(events, table));
  learn(memory, events);
  const isMine = (belief: Belief): boolean => belief.seat === null && own.traitors.includes(belief.cards[0]);
  return { beliefs: memory.beliefs.filter((belief) => !isMine(belief)), looks: memory.notes };
}
