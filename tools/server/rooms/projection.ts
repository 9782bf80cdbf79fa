// What each viewer may know of a room. Everything that the server says of its present is built here.
import { engine, type View, type Viewer } from '../../../engine/index.ts';
import type { MemberId, RoomShown, Snapshot, Wait } from '../protocol.ts';
import { digestAfter, marksOf, NO_DIGEST, readCursor, writeCursor, type Cursor } from './cursor.ts';
import { dealsSeenBy } from './deals.ts';
import { countHeard, heardOf, type Entries, type LogName } from './logs.ts';
import { holderOf } from './members.ts';
import { rulesetFor } from './opening.ts';
import type { Presence } from './presence.ts';
import { placeOf, statusOf } from './record.ts';
import type { Repository, Room } from './repository.ts';

/** What a server process knows of a room besides its record. */
export interface RoomContext {
  presence: Presence;
  faultIn(code: string): string | null;
}

/** The fields of a snapshot that an update replaces, each as JSON. */
type Parts = Record<Exclude<keyof Snapshot, 'cursor' | 'restored' | LogName>, string>;

/** How far one client has been told. It stays on the server, since its positions count private entries too. */
export interface SentSoFar extends Cursor {
  parts: Partial<Parts>;
  /** Where to read each log from. */
  positions: Record<LogName, number>;
}

export interface Outgoing {
  kind: 'snapshot' | 'update';
  cursor: string;
  /** Null if nothing has changed for this viewer, who must then be sent nothing at all. */
  json: string | null;
  told: SentSoFar;
}

const LOGS = ['events', 'talk'] as const;
const START = { events: 0, talk: 0 };
const NOTHING = { parts: {}, positions: START, heard: START, digests: { events: NO_DIGEST, talk: NO_DIGEST } };

/** What a client that gives this cursor has been told, if it is one. */
export function sentUpTo(cursor: string | undefined): SentSoFar | undefined {
  const read = readCursor(cursor);
  return read && { ...read, parts: {}, positions: START };
}

/** One version of a room, as its viewers see it. Whatever several of them share is built once. */
export class Projection {
  readonly #memo = new Map<string, unknown>();
  readonly #waits: Wait[];
  readonly #at: number;

  constructor(
    private readonly room: Room,
    private readonly repository: Repository,
    private readonly context: RoomContext,
  ) {
    this.#waits = context.presence.waitsIn(room);
    this.#at = context.presence.now();
  }

  /** When time alone will next change what it shows. */
  get expiresAt(): number {
    return Math.min(...this.#waits.map(({ overdueAt }) => overdueAt).filter((deadline) => deadline > this.#at));
  }

  /**
   * What a token's holder lacks: all that it may know, or only the changes if `before` can be carried on from.
   * @rule auto.reads-never-write
   */
  tell(tokenHash: string | null, before?: SentSoFar): Outgoing {
    const { record } = this.room;
    const { logs } = record;
    const member = holderOf(record, tokenHash)?.id ?? null;
    const seat = member !== null && record.started ? (placeOf(record, member)?.seat ?? null) : null;
    const identity = `${member ?? ''}.${seat ?? ''}`;
    const listeners = { events: seat, talk: member };
    const heard = { events: countHeard(logs.events, seat), talk: countHeard(logs.talk, member) };
    const marks = marksOf(record, member, dealsSeenBy(record, seat));
    const from = (log: LogName, position: number): { number: number }[] =>
      heardOf(this.#entries(log, position), logs[log], listeners[log]);
    // A cursor may be of a history that has been erased, and since outgrown. An open stream has followed this one.
    const stands = (told: SentSoFar, log: LogName): boolean =>
      told.heard[log] <= heard[log] &&
      (told.positions[log] > 0 || digestAfter(NO_DIGEST, from(log, 0).slice(0, told.heard[log])) === told.digests[log]);
    const same = before?.identity === identity;
    const restored = same
      ? before.marks.some((mark, index) => mark > marks[index]) || !LOGS.every((log) => stands(before, log))
      : before !== undefined && (before.marks[0] > record.progress || this.#hasLost(before.identity));
    const resumes = same && !restored;
    const known: Omit<SentSoFar, 'identity' | 'marks'> = resumes ? before : NOTHING;
    const [events, talk] = LOGS.map((log) =>
      known.heard[log] === heard[log]
        ? []
        : from(log, known.positions[log]).filter(({ number }) => number > known.heard[log]),
    );
    const digests = { events: digestAfter(known.digests.events, events), talk: digestAfter(known.digests.talk, talk) };
    const parts = this.#once(`parts ${identity}`, () => this.#parts(member, seat));
    const changed = Object.entries(parts).filter(([name, json]) => known.parts[name as keyof Parts] !== json);
    const positions = { events: logs.events.length, talk: logs.talk.length };
    const told = { identity, heard, digests, marks, parts, positions };
    const cursor = writeCursor(told);
    const fields = changed.map(([name, json]) => `"${name}":${json},`).join('');
    const rest = JSON.stringify({ cursor, events, talk, restored: restored || undefined });
    const silent = changed.length + events.length + talk.length === 0;
    return { kind: resumes ? 'update' : 'snapshot', cursor, json: silent ? null : `{${fields}${rest.slice(1)}`, told };
  }

  /** Nobody's admission is undone, and nobody leaves a seat in play. */
  #hasLost(identity: string): boolean {
    const { record } = this.room;
    const [member, seat] = identity.split('.');
    const holds = record.started && placeOf(record, Number(member))?.seat === seat;
    return Number(member) > record.admitted || (seat !== '' && !holds);
  }

  #parts(member: MemberId | null, seat: Viewer): Parts {
    const { record, state } = this.room;
    const { started } = record;
    return {
      room: JSON.stringify({ ...this.#once('room', () => this.#shown()), you: member }),
      view: this.#once(`view ${seat}`, () => (started && state ? this.#json(engine.view(state, seat)) : 'null')),
      orders: JSON.stringify((member !== null && placeOf(record, member)?.orders) || null),
      deals: JSON.stringify(dealsSeenBy(record, seat)),
      waits: JSON.stringify(this.#waits),
    };
  }

  /** The table is most of a view, and the same in each. */
  #json({ table, ...rest }: View): string {
    return `{"table":${this.#once('table', () => JSON.stringify(table))},${JSON.stringify(rest).slice(1)}`;
  }

  #shown(): Omit<RoomShown, 'you'> {
    const { code, record } = this.room;
    return {
      code,
      status: statusOf(this.room),
      ruleset: rulesetFor(record),
      staged: record.staged,
      host: record.host,
      members: record.members.map(({ id, name, ready, note }) => ({
        id,
        name,
        seat: placeOf(record, id)?.seat ?? null,
        ready,
        present: this.context.presence.isPresent(code, id),
        goneAt: this.context.presence.goneAt(code, id),
        overdue: this.#waits.some(({ member, overdueAt }) => member === id && overdueAt <= this.#at),
        note,
      })),
      seats: record.places.map(({ seat, member, bot }) => ({ seat, member, bot })),
      clock: record.clock && { seconds: record.clock.seconds, paused: record.clock.paused },
      rematch: record.rematch,
      previous: record.previous,
      fault: this.context.faultIn(code),
    };
  }

  #entries(log: LogName, from: number): Entries[LogName][] {
    return this.#once(`${log} ${from}`, () => this.repository.entries(this.room, log, from));
  }

  #once<T>(key: string, build: () => T): T {
    if (!this.#memo.has(key)) this.#memo.set(key, build());
    return this.#memo.get(key) as T;
  }
}
