import * as z from 'zod';
import {
  factionSchema,
  isSeat,
  keptFrom,
  LEVELS,
  load,
  ordersSchema,
  save,
  type GameEvent,
  type History,
  type Result,
  type State,
} from '../../../../engine/core.ts';
import { PACES, PLAY_EVERY_SEAT, type Pace, type Preferences } from '../../table/session/preferences.ts';
import { historyOf, presentOf, stateOf, type Session } from '../../table/session/session.ts';

const FORMAT = 'dune-audit-game';
const RECORD_VERSION = 1;
/** In characters: more than a browser will store, and several times a long game. */
export const RECORD_LIMIT = 8_000_000;

/** All that is kept of a game played in the page. */
export interface GameRecord {
  state: State;
  /** Every event so far, the private ones included. */
  chronicle: readonly GameEvent[];
  preferences: Preferences;
  /** False until somebody has said who plays which seat. */
  seated: boolean;
  /** Whether the bots are being held. */
  paused?: boolean;
  /** For looking back. A game without one starts one when it is opened. */
  history?: History;
}

const headSchema = z.object({ format: z.literal(FORMAT), version: z.int().positive() });

const eventSchema = z.object({
  // Games saved in version 1 kept the words of an event alone.
  type: z.string().default('words'),
  data: z.record(z.string(), z.unknown()).default({}),
  kind: z.string(),
  faction: factionSchema.nullable(),
  text: z.string(),
  claim: z.string(),
  audience: z.array(factionSchema).nullable(),
  reveals: z.array(z.string()),
});

const entrySchema = z.union([
  z.tuple([factionSchema, z.string(), z.record(z.string(), z.unknown()).optional()]),
  z.strictObject({ rulings: z.record(z.string(), z.string()) }),
]);
const historySchema = z.array(z.object({ turn: z.int(), save: z.string(), entries: z.array(entrySchema) }));

const bodySchema = z.object({
  save: z.string(),
  seated: z.boolean(),
  paused: z.boolean().optional(),
  preferences: z.object({
    bots: z.record(z.string(), z.enum(LEVELS)),
    everyWindow: z.boolean(),
    pace: z.enum(Object.keys(PACES) as Pace[]),
    orders: z.record(z.string(), ordersSchema),
    curtained: z.boolean().optional(),
  }),
  chronicle: z.array(eventSchema),
  // Play does not need it, so a damaged one is no reason to refuse the game.
  history: historySchema.optional().catch(undefined),
});

export function recordOf(session: Session, preferences: Preferences, seated = true): GameRecord {
  return {
    state: stateOf(session),
    chronicle: historyOf(session).flatMap(({ events }) => events),
    preferences,
    seated,
    history: presentOf(session).history,
  };
}

export function sessionOf({ state, chronicle, history: kept }: GameRecord): Session {
  const history = kept?.at(-1)?.turn === state.table.turn ? kept : [keptFrom(state)];
  return { pages: [{ kind: 'opening', state, events: chronicle, history }], page: 0, moves: [] };
}

export function writeRecord({ state, seated, paused, preferences, chronicle, history }: GameRecord): string {
  return JSON.stringify({
    format: FORMAT,
    version: RECORD_VERSION,
    save: save(state),
    seated,
    preferences,
    chronicle,
    history,
    ...(paused && { paused }),
  });
}

export function unreadable(message: string): Result<never> {
  return { ok: false, refusal: { code: 'bad-save', message, claim: null } };
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text.replace(/^\uFEFF/, ''));
  } catch {
    return undefined;
  }
}

function strangerIn({ state, preferences: { bots, orders }, chronicle }: GameRecord): string | undefined {
  const heard = chronicle.flatMap(({ audience }) => audience ?? []);
  return [...Object.keys(bots), ...Object.keys(orders), ...heard].find((seat) => !isSeat(state.ruleset.factions, seat));
}

function readBody(json: unknown): Result<{ record: GameRecord }> {
  const body = bodySchema.safeParse(json);
  if (!body.success) {
    const [{ path, message }] = body.error.issues;
    return unreadable(`This game is damaged: ${path.join('.').slice(0, 100)}: ${message.slice(0, 200)}.`);
  }
  const { save: text, ...rest } = body.data;
  const loaded = load(text);
  if (!loaded.ok) return loaded;
  const record = { ...rest, state: loaded.state };
  const stranger = strangerIn(record);
  if (stranger === undefined) return { ok: true, record };
  return unreadable(`This game is damaged: it names "${stranger.slice(0, 60)}", who has no seat in it.`);
}

/** Reads a record, or a bare save of the engine's. The game's packs must be installed. */
export function readRecord(text: string): Result<{ record: GameRecord }> {
  if (text.length > RECORD_LIMIT) return unreadable(`A game may be at most ${RECORD_LIMIT} characters long.`);
  const json = parsed(text);
  if (json === undefined) return unreadable('This is not a saved game: it is not JSON, or it has been cut short.');
  const format = (json as { format?: unknown } | null)?.format;
  if (format === 'dune-audit-save') {
    const loaded = load(text);
    if (!loaded.ok) return loaded;
    return { ok: true, record: { state: loaded.state, chronicle: [], preferences: PLAY_EVERY_SEAT, seated: false } };
  }
  if (format !== FORMAT) return unreadable('This is JSON, but not a game that dune-audit saved.');
  const head = headSchema.safeParse(json);
  if (!head.success) return unreadable('This game is damaged: it has no version.');
  if (head.data.version > RECORD_VERSION)
    return unreadable(`This game has version ${head.data.version}; update dune-audit to open it.`);
  return readBody(json);
}
