import { LIMITS, type MemberId } from '../protocol.ts';

/** Who has a stream open to this process. It is never stored, since reading a room writes nothing. */
export class Presence {
  readonly #streams = new Map<string, number>();
  readonly #lastSeen = new Map<string, number>();
  readonly #startedAt: number;

  constructor(private readonly now: () => number) {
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
      this.notice(code, member);
    };
  }

  /** A request shows that somebody is there, even with no stream open to this process. */
  notice(code: string, member: MemberId): void {
    this.#lastSeen.set(`${code} ${member}`, this.now());
  }

  isPresent(code: string, member: MemberId): boolean {
    return this.#streams.has(`${code} ${member}`);
  }

  /** Neither a refresh nor a restart of the server makes anybody gone. */
  isGone(code: string, member: MemberId): boolean {
    const since = this.#lastSeen.get(`${code} ${member}`) ?? this.#startedAt;
    return !this.isPresent(code, member) && this.now() - since >= LIMITS.absenceMs;
  }

  forgetTheLongGone(): void {
    for (const [key, since] of this.#lastSeen) if (this.now() - since >= LIMITS.absenceMs) this.#lastSeen.delete(key);
  }
}
