// How long a room has waited for each person. It follows from whom play awaits, which is public, and from no hand.
import { engine, type Seat, type State } from '../../../engine/index.ts';
import { LIMITS, type Wait } from '../protocol.ts';
import { statusOf, type Contents, type Place, type RoomRecord } from './record.ts';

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

/** A clock needs two people in play. Nobody is kept waiting by the last, and bots never finish a deserted game. */
export function clockRuns({ record, state }: Room): boolean {
  const people = record.places.filter(({ member, bot }) => member !== null && bot === null);
  return record.clock?.paused === false && people.length > 1 && statusOf({ record, state }) === 'playing';
}

/** Brings the waits up to date. `answer` is the seat that has just answered a question, and the frame that asked. */
export function noteWaits({ record, state }: Room, now: number, answer?: { seat: Seat; frame: number }): void {
  record.lobbySince = lobbyAwaitsHost(record) ? (record.lobbySince ?? now) : null;
  if (record.clock) record.clock.since = clockRuns({ record, state }) ? (record.clock.since ?? now) : null;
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
 * The times of each person whom the room awaits. `startedAt` is when this server started: a room of format 1 counts
 * from then until it is next written, and no clock runs out just after.
 */
export function waitsIn({ record, state }: Room, startedAt: number): Wait[] {
  const { host, lobbySince, clock } = record;
  if (lobbyAwaitsHost(record))
    return [{ member: host, overdueAt: (lobbySince ?? startedAt) + LIMITS.patienceMs, timeUpAt: null }];
  const awaiting = record.started && state ? engine.awaiting(state) : [];
  const allowedMs = (clock?.seconds ?? 0) * 1000;
  const runningSince = clock?.since ?? null;
  return record.places.flatMap(({ seat, member, bot, wait }): Wait[] => {
    if (member === null || bot !== null || !awaiting.includes(seat)) return [];
    const began = (wait?.since ?? startedAt) - (wait?.earlierMs ?? 0);
    const timeUpAt =
      runningSince === null
        ? null
        : Math.max(Math.max(began, runningSince) + allowedMs, startedAt + LIMITS.restartGraceMs);
    // Nobody can be replaced within the time that the clock allows.
    return [{ member, overdueAt: Math.max(began + Math.max(LIMITS.patienceMs, allowedMs), timeUpAt ?? 0), timeUpAt }];
  });
}
