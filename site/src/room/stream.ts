import { LIMITS, type FailureCode, type News, type StreamEvents } from '../../../tools/server/protocol.ts';
import { apiHref, call, whyRefused, type RequestFailure } from './api.ts';
import { fromSnapshot, withUpdate, type Feed } from './feed.ts';

export interface Listener {
  /** Anything from the server, a heartbeat included. */
  heard(feed: Feed): void;
  /** The stream is down. It will be opened again unless that is `final`. */
  lost(why?: RequestFailure, final?: boolean): void;
}

const FINAL: readonly (FailureCode | RequestFailure['code'])[] = ['no-room', 'damaged', 'wrong-host', 'bad-request'];
const FIRST_PAUSE_MS = 500;
const LONGEST_PAUSE_MS = 10_000;
const LONGEST_SILENCE_MS = 2.5 * LIMITS.heartbeatMs;

/** Follows a room. It reconnects by itself, because `EventSource` gives up on an error page and misses a dead line. */
export class RoomStream {
  readonly #code: string;
  readonly #listener: Listener;
  #source?: EventSource;
  /** Stands for the request for news that is on its way. */
  #asking?: object;
  #streaming = true;
  #feed?: Feed;
  #timer?: ReturnType<typeof setTimeout>;
  #failures = 0;

  constructor(code: string, listener: Listener) {
    this.#code = code;
    this.#listener = listener;
  }

  /** Starts from a snapshot, as it must once the reader has become somebody else. */
  open(): void {
    this.#feed = undefined;
    this.resume();
  }

  /** Holds a stream, or else leaves the connection to other tabs and asks for news every few seconds. */
  setStreaming(streaming: boolean): void {
    if (streaming === this.#streaming) return;
    this.#streaming = streaming;
    this.resume();
  }

  resume(): void {
    this.close();
    if (!this.#streaming) return void this.#ask(false);
    const source = (this.#source = new EventSource(apiHref(this.#path('events'))));
    let live = false;
    const on = <Name extends keyof StreamEvents>(name: Name, read: (data: StreamEvents[Name]) => void): void =>
      source.addEventListener(name, ({ data }: MessageEvent<string>) => {
        if (source !== this.#source) return;
        read(JSON.parse(data) as StreamEvents[Name]);
        live = true;
      });
    on('snapshot', (snapshot) => this.#hear(fromSnapshot(snapshot, this.#feed)));
    on('update', (update) => this.#hear(this.#feed && withUpdate(this.#feed, update, live)));
    on('heartbeat', () => this.#hear(this.#feed));
    on('failure', (failure) => this.drop(failure));
    source.addEventListener('error', () => void this.#explain(source, live));
    this.#after(LONGEST_SILENCE_MS, () => this.drop());
  }

  /** Gives the line up, and tries another after a pause that grows with each failure. */
  drop(why?: RequestFailure): void {
    this.close();
    const final = why !== undefined && FINAL.includes(why.code);
    this.#listener.lost(why, final);
    if (!final) this.#after(Math.min(FIRST_PAUSE_MS * 2 ** this.#failures++, LONGEST_PAUSE_MS), () => this.resume());
  }

  close(): void {
    clearTimeout(this.#timer);
    this.#source?.close();
    this.#source = this.#asking = undefined;
  }

  #path(route: 'events' | 'news'): string {
    return `/${this.#code}/${route}${this.#feed ? `?after=${encodeURIComponent(this.#feed.cursor)}` : ''}`;
  }

  async #ask(live: boolean): Promise<void> {
    const asking = (this.#asking = {});
    const news = await call<News>(this.#path('news'));
    if (asking !== this.#asking) return;
    if (!news.ok) return this.drop(news);
    const feed = this.#feed;
    this.#hear('snapshot' in news ? fromSnapshot(news.snapshot, feed) : feed && withUpdate(feed, news.update, live));
    this.#after(LIMITS.pollMs, () => void this.#ask(true));
  }

  #hear(feed: Feed | undefined): void {
    this.#feed = feed;
    this.#failures = 0;
    this.#after(LONGEST_SILENCE_MS, () => this.drop());
    if (feed) this.#listener.heard(feed);
  }

  async #explain(source: EventSource, wasLive: boolean): Promise<void> {
    source.close();
    const why = wasLive ? undefined : await whyRefused(source.url);
    if (source === this.#source) this.drop(why);
  }

  #after(delay: number, then: () => void): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(then, delay);
  }
}
