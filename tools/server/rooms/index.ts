import type { Context, Hono } from 'hono';
import { LIMITS, ROOMS_PATH } from '../protocol.ts';
import { watch, type Store } from '../store/index.ts';
import { Bots } from './bots.ts';
import { Clocks } from './clocks.ts';
import { consoleReport, type Report } from './failure.ts';
import { Presence } from './presence.ts';
import { Projection, type RoomContext } from './projection.ts';
import { Repository, type Room } from './repository.ts';
import { createApp, isMember } from './routes.ts';
import { Streams } from './streams.ts';

export interface RoomsOptions {
  store: Store;
  /** Where the browser finds these routes. Each room's cookie is scoped below it. */
  cookiePath?: string;
  /** Whether the browser comes by https. */
  secure?: boolean;
  /** The origin for an invitation from a page at this host name, if not the page's own. */
  originFor?: (hostname: string) => string | undefined;
  /** The pause before each batch of bots' moves, and the most moves in one. */
  botPauseMs?: number;
  botBatch?: number;
  report?: Report;
  now?: () => number;
}

export interface Rooms {
  app: Hono;
  isMember: (context: Context) => Promise<boolean>;
  /** Ends every stream and timer. The store stays open. */
  close(): void;
}

/** How often to look for bots that nobody is running, as when another process has died. */
const SWEEP_MS = 5000;
const CLOCK_TICK_MS = 1000;

export function createRooms(options: RoomsOptions): Rooms {
  const { store, cookiePath = ROOMS_PATH, secure = false, botPauseMs = 300, botBatch = 32, now = Date.now } = options;
  const { report = consoleReport(), originFor } = options;
  const repository = new Repository(store, report, now);
  const presence = new Presence(now);
  const context: RoomContext = {
    presence,
    faultIn: (code) => bots.faultIn(code),
  };
  const project = (room: Room): Projection => new Projection(room, repository, context);
  const streams = new Streams(repository, presence, project, report);
  const bots = new Bots(repository, { pauseMs: botPauseMs, batch: botBatch }, (code) => streams.refresh(code), report);

  let closed = false;
  const committed = (room: Room): void => {
    streams.refresh(room.code);
    if (!closed) bots.wakeIfAwaited(room);
  };
  const clocks = new Clocks(repository, presence, committed, report);
  const sweep = (): void => {
    for (const code of store.botsDue()) bots.wake(code);
    streams.refreshOutdated((code) => store.version(code));
    for (const code of presence.forgetTheLongGone()) streams.refresh(code);
  };
  const every = (ms: number, chore: () => void): NodeJS.Timeout =>
    setInterval(() => {
      try {
        chore();
      } catch (error) {
        report('A fault while looking after the rooms', error);
      }
    }, ms).unref();

  sweep();
  const stopWatching = watch(
    store,
    (code) => streams.refresh(code),
    (error) => report('A fault while watching the store', error),
  );
  const timers = [
    every(SWEEP_MS, sweep),
    every(CLOCK_TICK_MS, () => clocks.tick(store.botsDue())),
    every(LIMITS.heartbeatMs, () => streams.heartbeat()),
  ];
  return {
    app: createApp({ repository, presence, streams, project, committed, report, cookiePath, secure, originFor }),
    isMember: (context) => isMember(context, repository),
    close() {
      closed = true;
      stopWatching();
      timers.forEach(clearInterval);
      bots.close();
      clocks.close();
      streams.close();
    },
  };
}
