// A room as it is stored: one JSON text, with the game's save inside it.
import * as z from 'zod';
import { LEVELS } from '../../../engine/bots/index.ts';
import {
  engine,
  factionSchema,
  ordersSchema,
  type GameEvent,
  type Seat,
  type State,
} from '../../../engine/internal.ts';
import type { MemberId, RoomShown } from '../protocol.ts';
import { tallySchema } from './logs.ts';

export const RECORD_FORMAT = 3;

/** A record that a later release wrote. */
export class NewerRecord extends Error {}

const memberSchema = z.strictObject({
  id: z.int(),
  name: z.string(),
  ready: z.boolean(),
  /** Hashes: of each device's token, oldest first, and of the recovery key. */
  tokens: z.array(z.string()),
  recovery: z.string(),
  messages: z.int(),
  announcements: z.int().default(0),
  /** How many have been committed, and the fingerprints of the latest: see `receipts.ts`. */
  requests: z.int().default(0),
  latest: z.array(z.string()).default([]),
  note: z.string().nullable().default(null),
});

const placeSchema = z.strictObject({
  seat: factionSchema,
  member: z.int().nullable(),
  bot: z.enum(LEVELS).nullable(),
  orders: ordersSchema,
  /** The question that first awaited it, the time waited before any interruption, and when the wait last resumed. */
  wait: z
    .strictObject({ frame: z.int(), step: z.string(), earlierMs: z.number(), since: z.number().nullable() })
    .nullable()
    .default(null),
  /** How often it has taken each type of action, in the last phase in which it took any. */
  uses: z
    .strictObject({ phase: z.string(), counts: z.record(z.string(), z.int()) })
    .nullable()
    .default(null),
});

const dealSchema = z.strictObject({
  id: z.string(),
  from: factionSchema,
  to: z.array(factionSchema),
  terms: z.string(),
  private: z.boolean(),
  status: z.enum(['proposed', 'accepted', 'declined', 'withdrawn']),
  acceptedBy: z.array(factionSchema),
  turn: z.int(),
});

/** Older formats lack some of the fields that have defaults. */
const recordSchema = z.strictObject({
  format: z.literal([1, 2, RECORD_FORMAT]).transform(() => RECORD_FORMAT),
  started: z.boolean(),
  staged: z.boolean(),
  ruleset: z.strictObject({
    factions: z.array(factionSchema),
    advanced: z.boolean(),
    modules: z.array(z.string()),
    rulings: z.record(z.string(), z.string()),
  }),
  host: z.int(),
  members: z.array(memberSchema),
  /** The last member's id. None is used twice, since private talk is addressed to it. */
  admitted: z.int(),
  places: z.array(placeSchema),
  /** Since when the lobby has awaited its host. */
  lobbySince: z.number().nullable().default(null),
  /** The time for one decision, and since when it has been running. */
  clock: z
    .strictObject({ seconds: z.int().positive(), paused: z.boolean(), since: z.number().nullable() })
    .nullable()
    .default(null),
  /** The codes of this room's rematch, and of the room whose rematch it is. */
  rematch: z.string().nullable().default(null),
  previous: z.string().nullable().default(null),
  /** Rises when the seating changes, or whom play awaits. Both are public. */
  progress: z.int().default(0),
  deals: z.array(dealSchema),
  logs: z.strictObject({ events: tallySchema, talk: tallySchema }),
  /** The length of the `history` log, and where in it each turn's save stands. The moves of that turn follow it. */
  history: z
    .strictObject({ length: z.int(), turns: z.array(z.strictObject({ turn: z.int(), at: z.int() })) })
    .default({ length: 0, turns: [] }),
});

/** Older records hold their last `battle`, which the table now reads from the events. */
const storedSchema = recordSchema
  .extend({ save: z.string().nullable(), battle: z.unknown().optional() })
  .transform(({ battle: _battle, ...stored }) => stored);

export type RoomRecord = z.infer<typeof recordSchema>;
export type Member = z.infer<typeof memberSchema>;
/** A seat, and who plays it. */
export type Place = z.infer<typeof placeSchema>;

export interface Contents {
  record: RoomRecord;
  /** Null until a new game starts. A staged one has its position from the first. */
  state: State | null;
  /** What settling an older save gave rise to. A member's next write stores it. */
  unsaved: readonly GameEvent[];
  /** The save as it was read from the store, perhaps an older one. */
  asStored?: string;
}

export function encode(record: RoomRecord, saved: string | null): string {
  return JSON.stringify({ ...record, save: saved });
}

function loadProblem(record: RoomRecord, state: State | null): string | undefined {
  const { members, places, host, ruleset, started, staged } = record;
  const isMember = (id: MemberId | null): boolean => id === null || members.some((member) => member.id === id);
  if ((state !== null) !== (started || staged)) return 'it has a game before its start, or none after';
  if (!isMember(host) || !places.every(({ member }) => isMember(member))) return 'it names a member that it lacks';
  if (String(places.map(({ seat }) => seat)) !== String((state?.ruleset ?? ruleset).factions))
    return "its seats are not its game's";
  const checked = engine.check(ruleset);
  return checked.ok ? undefined : checked.refusal.message;
}

/**
 * Checks a stored room, and throws the first thing wrong. An older save is brought up to date in memory only.
 * @rule auto.reads-never-write
 */
export function decode(text: string): Contents {
  const json = JSON.parse(text) as { format?: unknown } | null;
  if (typeof json?.format === 'number' && json.format > RECORD_FORMAT)
    throw new NewerRecord(`it has format ${json.format}, and this dune-audit reads ${RECORD_FORMAT}`);
  const parsed = storedSchema.safeParse(json);
  if (!parsed.success) throw new Error(z.prettifyError(parsed.error));
  const { save: saved, ...record } = parsed.data;
  const opened = saved === null ? null : engine.reopen(saved);
  if (opened && !opened.ok) throw new Error(opened.refusal.message);
  const state = opened?.state ?? null;
  const problem = loadProblem(record, state);
  if (problem) throw new Error(problem);
  return { record, state, unsaved: opened?.events ?? [], asStored: saved ?? undefined };
}

export function statusOf({ record, state }: Pick<Contents, 'record' | 'state'>): RoomShown['status'] {
  if (!record.started) return 'lobby';
  return state?.table.outcome ? 'over' : 'playing';
}

export function placeOf({ places }: RoomRecord, member: MemberId): Place | undefined {
  return places.find((place) => place.member === member);
}

export function placeAt({ places }: RoomRecord, seat: Seat): Place | undefined {
  return places.find((place) => place.seat === seat);
}

/**
 * The awaited seats that a bot plays. A person's seat is one only while a stand-in has been called for it.
 * @rule auto.bot-batches
 */
export function awaitedBots({ record, state }: Pick<Contents, 'record' | 'state'>): Place[] {
  if (!record.started || !state || record.places.every(({ bot }) => bot === null)) return [];
  const awaited = engine.awaiting(state);
  return record.places.filter(({ seat, bot }) => bot !== null && awaited.includes(seat));
}
