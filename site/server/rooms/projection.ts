// What each viewer may know of a room. Everything that the server says of one is built here.
import { engine, type Seat, type Viewer } from '../../../engine/index.ts';
import type { MemberId, RoomShown, Snapshot } from '../protocol.ts';
import { dealsSeenBy } from './deals.ts';
import { countHeard, heardOf, type Entries, type LogName } from './logs.ts';
import { holderOf } from './members.ts';
import { rulesetFor } from './opening.ts';
import { placeOf, statusOf } from './record.ts';
import type { Repository, Room } from './repository.ts';

/** What a server process knows of a room besides its record. */
export interface Surroundings {
  isPresent(code: string, member: MemberId): boolean;
  faultIn(code: string): string | null;
}

/** The fields of a snapshot that an update replaces, each as JSON. */
type Parts = Record<Exclude<keyof Snapshot, 'cursor' | LogName>, string>;

/** How far one client has been told. It stays on the server, since its positions count private entries too. */
export interface Told {
  identity: string;
  parts: Partial<Parts>;
  /** Where to read each log from, and how many of its entries the client has. */
  positions: Record<LogName, number>;
  heard: Record<LogName, number>;
}

export interface Telling {
  kind: 'snapshot' | 'update';
  cursor: string;
  /** Null if nothing has changed for this viewer, who must then be sent nothing at all. */
  json: string | null;
  told: Told;
}

const START = { events: 0, talk: 0 };

/** What a client that gives this cursor has been told, if it is one. */
export function toldBy(cursor: string | undefined): Told | undefined {
  const [, identity, events, talk] = /^(\d*\.[\w-]*)\.(\d{1,9})\.(\d{1,9})$/.exec(cursor ?? '') ?? [];
  if (identity === undefined) return undefined;
  return { identity, parts: {}, positions: START, heard: { events: Number(events), talk: Number(talk) } };
}

/** One version of a room, as its viewers see it. Whatever several of them share is built once. */
export class Projection {
  readonly #memo = new Map<string, unknown>();

  constructor(
    private readonly room: Room,
    private readonly repository: Repository,
    private readonly surroundings: Surroundings,
  ) {}

  /**
   * What a token's holder lacks: all that it may know, or only the changes if `before` can be carried on from.
   * @rule auto.reads-never-write
   */
  tell(tokenHash: string | null, before?: Told): Telling {
    const { record } = this.room;
    const { logs } = record;
    const member = holderOf(record, tokenHash)?.id ?? null;
    const seat = member !== null && record.started ? (placeOf(record, member)?.seat ?? null) : null;
    const identity = `${member ?? ''}.${seat ?? ''}`;
    const heard = { events: countHeard(logs.events, seat), talk: countHeard(logs.talk, member) };
    const resumes =
      before?.identity === identity && before.heard.events <= heard.events && before.heard.talk <= heard.talk;
    const known = resumes ? before : { parts: {} as Told['parts'], positions: START, heard: START };
    const news = (log: LogName, listener: Seat | MemberId | null): object[] =>
      known.heard[log] === heard[log]
        ? []
        : heardOf(this.#entries(log, known.positions[log]), logs[log], listener).filter(
            ({ number }) => number > known.heard[log],
          );
    const [events, talk] = [news('events', seat), news('talk', member)];
    const parts = this.#once(`parts ${identity}`, () => this.#parts(member, seat));
    const changed = Object.entries(parts).filter(([name, json]) => known.parts[name as keyof Parts] !== json);
    const cursor = `${identity}.${heard.events}.${heard.talk}`;
    const fields = changed.map(([name, json]) => `"${name}":${json},`).join('');
    const silent = changed.length + events.length + talk.length === 0;
    return {
      kind: resumes ? 'update' : 'snapshot',
      cursor,
      json: silent ? null : `{${fields}${JSON.stringify({ cursor, events, talk }).slice(1)}`,
      told: { identity, parts, heard, positions: { events: logs.events.length, talk: logs.talk.length } },
    };
  }

  #parts(member: MemberId | null, seat: Viewer): Parts {
    const { record, state } = this.room;
    const { battle, started, places } = record;
    return {
      room: JSON.stringify({ ...this.#once('room', () => this.#shown()), you: member }),
      view: this.#once(`view ${seat}`, () => JSON.stringify(started && state ? engine.view(state, seat) : null)),
      fought: this.#once('fought', () => JSON.stringify(battle?.over ? battle.shown : null)),
      atReveal: this.#once('atReveal', () => JSON.stringify(battle?.table ?? null)),
      orders: JSON.stringify(places.find((place) => place.seat === seat)?.orders ?? null),
      deals: JSON.stringify(dealsSeenBy(record, seat)),
    };
  }

  #shown(): Omit<RoomShown, 'you'> {
    const { code, record } = this.room;
    return {
      code,
      status: statusOf(this.room),
      ruleset: rulesetFor(record),
      staged: record.staged,
      host: record.host,
      members: record.members.map(({ id, name, ready }) => ({
        id,
        name,
        seat: placeOf(record, id)?.seat ?? null,
        ready,
        present: this.surroundings.isPresent(code, id),
      })),
      seats: record.places.map(({ seat, member, bot }) => ({ seat, member, bot })),
      fault: this.surroundings.faultIn(code),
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
