import { LIMITS, type MemberId, type Wait } from '../protocol.ts';
import type { Contents } from './record.ts';
import { waitsIn } from './waiting.ts';

/** How long one request for news counts as being there. A hidden tab's timers run late. */
const POLL_LASTS_MS = 4 * LIMITS.pollMs;

/** Who is following a room through this process. It is never stored, since reading a room writes nothing. */
export class Presence {
  readonly #streams = new Map<string, number>();
  readonly #lastSeen = new Map<string, number>();
  readonly #lastPoll = new Map<string, number>();
  readonly #lastConnected = new Map<string, number>();
  readonly #startedAt: number;

  constructor(readonly now: () => number) {
    this.#startedAt = now();
  }

  /** Returns what to call when the stream ends. */
  arrive(code: string, member: MemberId): () => void {
    const key = `${code} ${member}`;
    this.#streams.set(key, (this.#streams.get(key) ?? 0) + 1);
    return () => {
      const left = this.#streams.get(key)! - 1;
      if (left > 0) this.#streams.set(key, left);
      else this.#streams.delete(key);
      this.#lastConnected.set(key, this.now());
      this.notice(code, member);
    };
  }

  /** A request shows that somebody is there, even with no stream open to this process. */
  notice(code: string, member: MemberId): void {
    this.#lastSeen.set(`${code} ${member}`, this.now());
  }

  polled(code: string, member: MemberId): void {
    this.#lastPoll.set(`${code} ${member}`, this.now());
    this.#lastConnected.set(`${code} ${member}`, this.now());
    this.notice(code, member);
  }

  isPresent(code: string, member: MemberId): boolean {
    const key = `${code} ${member}`;
    return this.#streams.has(key) || this.now() - (this.#lastPoll.get(key) ?? -Infinity) < POLL_LASTS_MS;
  }

  waitsIn(room: Pick<Contents, 'record' | 'state'>): Wait[] {
    return waitsIn(room, this.#startedAt);
  }

  /** It counts from the end of a connection, which everybody sees, and not from a request, which may be private. */
  goneAt(code: string, member: MemberId): number | null {
    const since = this.#lastConnected.get(`${code} ${member}`);
    return since === undefined || this.isPresent(code, member) ? null : since + LIMITS.absenceMs;
  }

  /** Neither a refresh nor a restart of the server makes anybody gone. */
  isGone(code: string, member: MemberId): boolean {
    const since = this.#lastSeen.get(`${code} ${member}`) ?? this.#startedAt;
    return !this.isPresent(code, member) && this.now() - since >= LIMITS.absenceMs;
  }

  /** Gives the rooms in which somebody has stopped asking for news, or is now gone. */
  forgetTheLongGone(): string[] {
    for (const [key, since] of this.#lastSeen) if (this.now() - since >= LIMITS.absenceMs) this.#lastSeen.delete(key);
    const lapsed = [...this.#lastPoll].filter(([, at]) => this.now() - at >= POLL_LASTS_MS).map(([key]) => key);
    for (const key of lapsed) this.#lastPoll.delete(key);
    const gone = [...this.#lastConnected].filter(([, at]) => this.now() - at >= LIMITS.absenceMs).map(([key]) => key);
    for (const key of gone) this.#lastConnected.delete(key);
    return [...lapsed, ...gone].map((key) => key.split(' ')[0]);
  }
}
