/** A client is one address, which a whole table of players may share. */
export interface Limits {
  /** Bytes in a request's body. */
  body: number;
  /** Bytes in the request that creates a room, which may hold a save. */
  upload: number;
  /** Rooms that have changed within `idleDays`. */
  rooms: number;
  /** Those of them that one client has made. */
  clientRooms: number;
  /** Days without a change after which a room stops counting. */
  idleDays: number;
  /** Days without a change after which a lobby or a finished game is deleted. By default, never. */
  keepDays: number;
  /** Open event streams in this process. */
  streams: number;
  clientStreams: number;
  /** For each client, in a minute. */
  requests: number;
  /** Requests for a room that does not exist, for each client, in a minute. */
  misses: number;
  /** Attempts to create a room, for each client, in an hour. */
  creations: number;
}

export const DEFAULT_LIMITS: Limits = {
  body: 131_072,
  upload: 1_048_576,
  rooms: 1000,
  clientRooms: 100,
  idleDays: 7,
  keepDays: Infinity,
  streams: 2000,
  clientStreams: 60,
  requests: 1800,
  misses: 30,
  creations: 30,
};

/** On a small server a client's share is half of the rooms, though at least two. With no limit on rooms it has none. */
export function withDefaults(given: Partial<Limits>): Limits {
  const { rooms, clientRooms } = DEFAULT_LIMITS;
  const half = Math.max(2, Math.floor((given.rooms ?? rooms) / 2));
  return { ...DEFAULT_LIMITS, clientRooms: half < Infinity ? Math.min(clientRooms, half) : half, ...given };
}

/** Lifts every count and rate, for a benchmark or a test. Sizes and ages stay. */
export const NO_LIMITS: Partial<Limits> = {
  rooms: Infinity,
  clientRooms: Infinity,
  streams: Infinity,
  clientStreams: Infinity,
  requests: Infinity,
  misses: Infinity,
  creations: Infinity,
};
