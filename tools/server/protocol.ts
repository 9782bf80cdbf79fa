// What a browser and the room server say to each other. Types and constants only, so that a page can import it.
import type { Level } from '../../engine/bots/index.ts';
import type { Action, Orders, Refusal, Ruleset, Seat, SeenEvent, View } from '../../engine/core.ts';
import type { Excerpt, SeenMoment } from '../../engine/internal.ts';

/** Below the site's base path. */
export const ROOMS_PATH = '/api/rooms';

/** No 0, 1, I, L, O or U, which are misread or misheard. A code is read in either case. */
export const CODE_ALPHABET = '23456789ABCDEFGHJKMNPQRSTVWXYZ';
export const CODE_LENGTH = 8;

export const LIMITS = {
  /** Characters in a name, a message, a deal's terms, a request id and an imported save. */
  name: 24,
  message: 500,
  terms: 500,
  preset: 10_000,
  requestId: 64,
  save: 200_000,
  /** People in a room, seated or not. Watching needs no place. */
  members: 24,
  /** Devices on which one person stays signed in. One more signs out the oldest. */
  devices: 5,
  /** Joins in a room's life, those of people since removed included. */
  admissions: 200,
  /** Talk, changes of name, and words to an ally at the table. */
  messagesPerMember: 2000,
  /** Changes of seat or host that the room announces for one person. Any more are made unannounced. */
  announcementsPerMember: 500,
  /** Uses by one seat, in one phase, of one action that nobody asked it for, such as a bribe. */
  freeActions: 100,
  /** Requests of one person that are known for good as retries. After those, only the latest few are. */
  receiptsPerMember: 20_000,
  dealsPerSeat: 50,
  /** How long a player must have been gone before somebody else may call a bot to stand in. */
  absenceMs: 60_000,
  /** How long the room waits for one answer, connected or not, before any player may go on without it. */
  patienceMs: 180_000,
  /** The least that is left on any clock when the server starts, so that pages can reconnect first. */
  restartGraceMs: 30_000,
  heartbeatMs: 15_000,
  /** How often a page without a stream asks for news. */
  pollMs: 3000,
} as const;

/** The times that a host may allow for one decision. */
export const CLOCK_SECONDS = [30, 60, 120, 180, 300, 600] as const;

/** Each route below `ROOMS_PATH`. A body is JSON, and a failure is a `Failure`. */
export interface Routes {
  /** Tells a page that this host has rooms, and where guests reach it, if not at the page's own origin. */
  'GET /': { reply: Done & { origin?: string } };
  /** The server's time, by which a page corrects its own before it counts down. */
  'GET /time': { reply: { now: number } };
  /** Makes the caller its host, and sets the cookie. */
  'POST /': { body: CreateRoom; reply: Admitted };
  /** What the cookie's owner may see, or a spectator without one. */
  'GET /:code': { reply: Snapshot };
  /**
   * Server-sent events. The first is a `snapshot`, or an `update` when `Last-Event-ID` or `?after=` gives a cursor
   * that can be resumed. A stream keeps the identity that it opened with: open another after joining or recovering.
   */
  'GET /:code/events': { reply: StreamEvents };
  /** What a stream opened with the same `?after=` would start with, for a page that has no connection to spare. */
  'GET /:code/news': { reply: News };
  /** One turn of the game, `?turn=` or the latest, to step through. */
  'GET /:code/history': { reply: Past };
  /** Sets the cookie. Somebody who has joined already stays who they are. */
  'POST /:code/join': { body: { name: string }; reply: Admitted };
  /** Makes the caller a new recovery key, which cancels the one before. After a leak, sign the other devices out. */
  'POST /:code/recovery': { body: { signOutOthers?: boolean }; reply: { recovery: string } };
  /** Exchanges a recovery key for a cookie. With `replace: false`, it is a `conflict` if the caller is somebody else. */
  'POST /:code/recover': { body: { recovery: string; replace?: boolean }; reply: Admitted };
  /** The host, before the start: deletes the room. */
  'POST /:code/close': { body: object; reply: Done };
  /** A player or the host, after the end: opens a lobby for the same table, unless that has been done already. */
  'POST /:code/rematch': { body: object; reply: Done & { code: string } };
  /** Sets the caller's cookie for the rematch, if they have a place in it. */
  'POST /:code/follow': { body: object; reply: Done & { code: string } };
  'POST /:code/seats': { body: Retriable<SeatCommand>; reply: Done };
  'POST /:code/actions': { body: Retriable<{ action: Action & { prompt: string } }>; reply: Done };
  /** Replaces the caller's standing orders. */
  'POST /:code/orders': { body: Retriable<{ orders: Orders }>; reply: Done };
  /** `to` names the other people who hear it. Without it, everybody does, spectators too. */
  'POST /:code/talk': { body: Retriable<{ text: string; to?: MemberId[] | null }>; reply: Done };
  'POST /:code/deals': { body: Retriable<DealCommand>; reply: Done };
}

/** `request` is the sender's own id for it. Sent again after it has been committed, it succeeds and changes nothing. */
export type Retriable<Body> = Body & { request: string };

export type CreateRoom = {
  name: string;
  /** The maker's seat, if any. */
  seat?: Seat;
  bots?: Record<string, Level>;
} & ({ ruleset: Pick<Ruleset, 'factions'> & Partial<Ruleset> & { preset?: string } } | { save: string });

export interface Done {
  ok: true;
}

export interface Admitted extends Done {
  code: string;
  member: MemberId;
  /** The key for a private link's fragment. It is stored hashed, so it is given once, to a new member. */
  recovery?: string;
}

export const FAILURE_STATUS = {
  'bad-request': 400,
  /** The cookie or recovery key is missing, or is not this room's. */
  'not-a-member': 401,
  forbidden: 403,
  'cross-origin': 403,
  'no-room': 404,
  /** The room is not in a state that allows it, as when a seat is taken. */
  conflict: 409,
  /** One of `LIMITS` has been reached. */
  limit: 409,
  'too-large': 413,
  'wrong-host': 421,
  /** The rules refuse it; see `refusal`. */
  refused: 422,
  'too-fast': 429,
  /** The stored room fails validation, and is left as it is. */
  damaged: 500,
  /** A fault in the engine or the server. Nothing was changed. */
  fault: 500,
  /** Send the same request again. */
  busy: 503,
  full: 503,
} as const;
export type FailureCode = keyof typeof FAILURE_STATUS;

export interface Failure {
  ok: false;
  code: FailureCode;
  /** A sentence for the player. */
  message: string;
  refusal?: Refusal;
}

export type MemberId = number;

export type SeatCommand =
  /** Before the start: takes a free seat, and leaves any other. */
  | { type: 'sit'; seat: Seat }
  /** Before the start: leaves one's seat, and watches. */
  | { type: 'stand' }
  /** The game starts when every seat is filled and every seated person is ready; with bots alone, when the host is. */
  | { type: 'ready'; ready: boolean }
  /** The host, before the start: puts a bot in a seat that no person holds. The others must then ready up again. */
  | { type: 'add-bot'; seat: Seat; level: Level }
  /** The host, before the start: frees a seat of its bot or its person. The others must then ready up again. */
  | { type: 'clear'; seat: Seat }
  /**
   * In play: a bot stands in until the seat's owner is back, and the room is told. Anybody may call one for their
   * own seat, and the host or any player for one who is `overdue`. For a player gone `LIMITS.absenceMs`, the host
   * may, or any player who could take over as host.
   */
  | { type: 'stand-in'; seat: Seat; level: Level }
  /** In play: takes one's seat back from a stand-in. */
  | { type: 'resume' }
  /** The host, in play: gives a bot's seat to a member who has none, and the room is told. */
  | { type: 'give'; seat: Seat; member: MemberId }
  /** The host; or while the host is gone, `overdue` or stood in for, any member in the lobby and any player in play. */
  | { type: 'make-host'; member: MemberId }
  /** The host: removes another member who has no seat. Their messages stay, under an id that is never used again. */
  | { type: 'remove'; member: MemberId }
  /** The host, before the start: one of `CLOCK_SECONDS`, or null for no clock. The others must then ready up again. */
  | { type: 'set-clock'; seconds: number | null }
  /** The host, in play. When the clock runs again, everybody has the whole time. */
  | { type: 'pause-clock'; paused: boolean }
  | { type: 'rename'; name: string };

export type DealCommand =
  | { type: 'propose'; to: Seat[]; terms: string; private: boolean }
  | { type: 'accept' | 'decline' | 'withdraw'; deal: string };

export interface MemberShown {
  id: MemberId;
  name: string;
  seat: Seat | null;
  ready: boolean;
  /** Has a stream open to this server process, or is asking it for news. */
  present: boolean;
  /** For somebody whose connection has lately ended, when they will have been gone `LIMITS.absenceMs`. */
  goneAt: number | null;
  /** The room has waited `LIMITS.patienceMs` for them, or the clock's time if that is longer. */
  overdue: boolean;
  /** Why they lost their seat in the lobby, or are no longer ready. It is worded for them. */
  note: string | null;
}

/** Somebody whom the room awaits. Times are the server's, in milliseconds since 1970. */
export interface Wait {
  member: MemberId;
  overdueAt: number;
  /** Null unless a clock is running. */
  timeUpAt: number | null;
}

/** Free with neither a member nor a bot. With both, the bot is standing in. */
export interface SeatShown {
  seat: Seat;
  member: MemberId | null;
  bot: Level | null;
}

export interface RoomShown {
  code: string;
  status: 'lobby' | 'playing' | 'over';
  /** In the lobby, as it would be if the game started now. */
  ruleset: Ruleset;
  /** Made from a save or a position, so its maker may know the hands. */
  staged: boolean;
  host: MemberId;
  /** Null for a spectator who has not joined. */
  you: MemberId | null;
  members: MemberShown[];
  seats: SeatShown[];
  /** The time for one decision, if there is a limit. */
  clock: { seconds: number; paused: boolean } | null;
  /** The codes of this room's rematch, and of the room whose rematch it is. */
  rematch: string | null;
  previous: string | null;
  /** Why the bots have stopped, if they have. */
  fault: string | null;
}

export interface Message {
  /** Counts only what this viewer has heard. */
  number: number;
  /** Null where the room itself speaks, as of a stand-in. */
  from: MemberId | null;
  /** Null for everybody. */
  to: MemberId[] | null;
  text: string;
  /** Milliseconds since 1970. */
  at: number;
}

/** A promise on record. Nothing enforces it. */
export interface Deal {
  /** Random, so that it tells nothing of other deals. */
  id: string;
  from: Seat;
  to: Seat[];
  terms: string;
  /** Shown to its parties alone. */
  private: boolean;
  /** `accepted` once all of `to` have. */
  status: 'proposed' | 'accepted' | 'declined' | 'withdrawn';
  acceptedBy: Seat[];
  turn: number;
}

/** All that one viewer may know. It replaces whatever the page held, and none of it is news. */
export interface Snapshot {
  /** Resumes a stream from here. It counts only what this viewer has heard. */
  cursor: string;
  /** The cursor given was of a history that the room no longer has, as when a backup has been put back. */
  restored?: true;
  room: RoomShown;
  /** Null in the lobby. */
  view: View | null;
  /** Null without a seat. */
  orders: Orders | null;
  deals: Deal[];
  waits: Wait[];
  events: SeenEvent[];
  talk: Message[];
}

/** `events` and `talk` are to be appended. Any other field is there only if it may have changed, and replaces the old. */
export type Update = Pick<Snapshot, 'cursor' | 'events' | 'talk'> & Partial<Snapshot>;

export type News = { snapshot: Snapshot } | { update: Update };

/** Its view holds only the parts that have changed since the moment before. */
export type SentMoment = Omit<SeenMoment, 'view'> & { view: Partial<View> };

/** In play, what the caller saw of a turn, or null if it cannot be played again. Once the game is over, all of it. */
export type Past = { turns: number[]; turn: number } & ({ seen: SentMoment[] | null } | { excerpt: Excerpt });

/** The data of each named server-sent event. */
export interface StreamEvents {
  /** Also sent in mid-stream, when the viewer gains a seat in play, as at the start. */
  snapshot: Snapshot;
  update: Update;
  /** Every `LIMITS.heartbeatMs`, whatever else happens. */
  heartbeat: object;
  /** The stream ends after it. */
  failure: Failure;
}
