// How long a room has waited for each person. It follows from whom play awaits, which is public, and from no hand.
import { engine, type Seat, type State } from '../../../engine/index.ts';
import { LIMITS, type MemberId } from '../protocol.ts';
import type { Contents, Place, RoomRecord } from './record.ts';

type Room = Pick<Contents, 'record' | 'state'>;

/** Somebody else is ready to start, or has found no seat at a table of the host and bots. */
function lobbyAwaitsHost({ started, host, members, places }: RoomRecord): boolean {
  if (started) return false;
  const guests = members.filter(({ id }) => id !== host);
  const seated = guests.filter(({ id }) => places.some(({ member }) => member === id));
  if (seated.length > 0) return seated.some(({ ready }) => ready);
  return guests.length > 0 && places.every(({ member, bot }) => member !== null || bot !== null);
}

/**
 * A wait lasts as long as the question that began it. An interruption only pauses it, and only while it awaits others,
 * so nothing is gained by causing one.
 */
function nextWait({ wait }: Place, { stack }: State, awaited: boolean, answered: boolean, now: number): Place['wait'] {
  const top = stack.at(-1);
  const asking = stack.find(({ id, step }) => id === wait?.frame && step === wait.step);
  const goesOn = asking !== undefined && (asking === top ? awaited : !answered);
  if (!wait || !goesOn) return top && awaited ? { frame: top.id, step: top.step, earlierMs: 0, since: now } : null;
  if (awaited) return { ...wait, since: wait.since ?? now };
  return { ...wait, earlierMs: wait.earlierMs + now - (wait.since ?? now), since: null };
}

/** Brings the waits up to date. `answer` is the seat that has just answered a question, and the frame that asked. */
export function noteWaits({ record, state }: Room, now: number, answer?: { seat: Seat; frame: number }): void {
  record.lobbySince = lobbyAwaitsHost(record) ? (record.lobbySince ?? now) : null;
  if (!record.started || !state) return;
  const awaiting = engine.awaiting(state);
  for (const place of record.places) {
    const before = place.wait;
    const answered = answer?.seat === place.seat && answer.frame === before?.frame;
    place.wait = nextWait(place, state, awaiting.includes(place.seat), answered, now);
    if (place.wait?.since !== before?.since) record.progress++;
  }
}

/**
 * When the room's patience ends, for each person whom it awaits. A room of format 1 has no times until it is next
 * written, and counts from `unknownSince`.
 */
export function deadlines({ record, state }: Room, unknownSince: number): Map<MemberId, number> {
  const due = new Map<MemberId, number>();
  if (lobbyAwaitsHost(record)) due.set(record.host, (record.lobbySince ?? unknownSince) + LIMITS.patienceMs);
  const awaiting = record.started && state ? engine.awaiting(state) : [];
  for (const { seat, member, bot, wait } of record.places) {
    if (member !== null && bot === null && awaiting.includes(seat))
      due.set(member, (wait?.since ?? unknownSince) + LIMITS.patienceMs - (wait?.earlierMs ?? 0));
  }
  return due;
}
