import { createBot, type Bot, type Level } from '../../../engine/bots/index.ts';
import { planBatch, playBatch, type BotMove } from './bot-batch.ts';
import { failureOf, type Report } from './failure.ts';
import { awaitedBots } from './record.ts';
import type { Repository, Room } from './repository.ts';
import { newSecret } from './secrets.ts';

export interface Pace {
  pauseMs: number;
  /** The most moves in one commit. */
  batch: number;
}

const STUCK = 'A bot has met a fault, which the server has logged. It will keep trying.';

/** Runs the bots of every room, a batch at a time. */
export class Bots {
  /** The rooms with a batch in hand. */
  readonly #beats = new Map<string, NodeJS.Timeout>();
  readonly #stuck = new Set<string>();
  readonly #players = new Map<Level, Bot>();
  readonly #jobs: (() => void)[] = [];
  #nextJob: NodeJS.Immediate | undefined;
  #closed = false;

  constructor(
    private readonly repository: Repository,
    private readonly pace: Pace,
    private readonly changed: (code: string) => void,
    private readonly report: Report,
  ) {}

  faultIn(code: string): string | null {
    return this.#stuck.has(code) ? STUCK : null;
  }

  wakeIfAwaited(room: Room): void {
    if (awaitedBots(room).length > 0) this.wake(room.code);
    else this.#stuck.delete(room.code);
  }

  /**
   * The bots think at once, and their moves are committed when a fixed pause is over: how long a hand took to weigh
   * does not show.
   * @rule auto.hand-independent
   */
  wake(code: string): void {
    if (this.#beats.has(code)) return;
    let moves: BotMove[] | undefined;
    this.#queue(code, () => {
      const scratch = this.repository.draftOf(this.repository.read(code));
      moves = planBatch(scratch, (level) => this.#player(level), this.pace.batch);
    });
    const commit = (): void => this.#queue(code, () => this.#commit(code, moves));
    this.#beats.set(code, setTimeout(commit, this.pace.pauseMs));
  }

  close(): void {
    this.#closed = true;
    for (const beat of this.#beats.values()) clearTimeout(beat);
    clearImmediate(this.#nextJob);
    this.#jobs.length = 0;
  }

  #commit(code: string, moves: readonly BotMove[] | undefined): void {
    if (!moves?.length) this.#beats.delete(code);
    if (!moves) return;
    // With no move planned, a person may still have acted during the pause.
    if (moves.length === 0) return this.wakeIfAwaited(this.repository.read(code));
    this.repository
      .change(code, (draft) => playBatch(draft, moves))
      .finally(() => this.#beats.delete(code))
      .then(() => {
        if (this.#closed) return;
        this.#stuck.delete(code);
        this.changed(code);
        // Read afresh: a person's move may have followed while this batch was in hand.
        this.wakeIfAwaited(this.repository.read(code));
      })
      .catch((error: unknown) => this.#closed || this.#recover(code, error));
  }

  /** A bot remembers nothing, so one of each level serves every room. No game's seed has any part in its own. */
  #player(level: Level): Bot {
    if (!this.#players.has(level)) this.#players.set(level, createBot(level, newSecret()));
    return this.#players.get(level)!;
  }

  /** One job runs in each turn of the event loop, so that people's requests are served in between. */
  #queue(code: string, job: () => void): void {
    this.#jobs.push(() => {
      try {
        job();
      } catch (error) {
        this.#recover(code, error);
      }
    });
    this.#nextJob ??= setImmediate(() => this.#runJob());
  }

  #runJob(): void {
    this.#jobs.shift()?.();
    this.#nextJob = this.#jobs.length > 0 ? setImmediate(() => this.#runJob()) : undefined;
  }

  /** An outdated batch is planned afresh. A fault is reported once, and waits for the room's next waking. */
  #recover(code: string, error: unknown): void {
    const report: Report = this.#stuck.has(code) ? () => {} : this.report;
    const failure = failureOf(error, report, `running the bots of room ${code}`);
    if (failure.code === 'conflict') this.wake(code);
    if (failure.code !== 'fault') return;
    this.#stuck.add(code);
    this.changed(code);
  }
}
