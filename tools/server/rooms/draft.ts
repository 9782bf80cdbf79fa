import { engine, EngineError, save, type GameEvent, type HistoryEntry, type State } from '../../../engine/internal.ts';
import type { RoomChange } from '../store/index.ts';
import { RoomError } from './failure.ts';
import { countIn, type NewMessage } from './logs.ts';
import { awaitedBots, encode, statusOf, type Contents, type RoomRecord } from './record.ts';
import { clockRuns, noteWaits } from './waiting.ts';

/** A room's next version, while a request works on it. Dropping it leaves the room as it was. */
export class Draft {
  readonly record: RoomRecord;
  /** Shared with the cached room until it is replaced: never changed in place unless `ownsState`. */
  state: State | null;
  readonly events: GameEvent[] = [];
  readonly #talk: NewMessage[] = [];
  readonly #history: string[] = [];
  readonly #original: State | null;
  /** Set where the stored save is to be written back as it is. */
  readonly #keptSave: string | undefined;

  constructor(
    { record, state, unsaved, asStored }: Contents,
    readonly now: number,
    byStranger = false,
  ) {
    // A record is JSON, which this copies faster than structuredClone does.
    this.record = JSON.parse(JSON.stringify(record)) as RoomRecord;
    this.state = this.#original = state;
    if (byStranger) this.#keptSave = asStored;
    else this.log(unsaved);
  }

  get ownsState(): boolean {
    return this.state !== this.#original;
  }

  get game(): State {
    if (!this.record.started || !this.state) throw new RoomError('conflict', 'The game has not started.');
    return this.state;
  }

  log(events: readonly GameEvent[]): void {
    for (const event of events) countIn(this.record.logs.events, event);
    this.events.push(...events);
  }

  /** Puts the game's save in its history, unless this turn has one. */
  keepTurn(): void {
    const { history } = this.record;
    const { turn } = this.game.table;
    if (history.turns.at(-1)?.turn === turn) return;
    history.turns.push({ turn, at: history.length++ });
    this.#history.push(save(this.game));
  }

  /** Adds to the history what has just been done. */
  keep(entry: HistoryEntry): void {
    this.record.history.length++;
    this.#history.push(JSON.stringify(entry));
    this.keepTurn();
  }

  say(message: Omit<NewMessage, 'at'>): void {
    const said = { ...message, at: this.now };
    countIn(this.record.logs.talk, said);
    this.#talk.push(said);
  }

  /** All that is to be written. A game that the engine has broken is refused here, while the last good one stands. */
  toChange(): RoomChange & { text: string } {
    const problem = this.ownsState && this.state && engine.brokenInvariant(this.state);
    if (problem) throw new EngineError(`Play broke the position: ${problem}.`);
    noteWaits(this, this.now);
    const texts = (entries: readonly object[]): string[] => entries.map((entry) => JSON.stringify(entry));
    return {
      text: encode(this.record, this.#keptSave ?? (this.state && save(this.state))),
      append: { events: texts(this.events), talk: texts(this.#talk), history: this.#history },
      status: statusOf(this),
      botsDue: awaitedBots(this).length > 0 || clockRuns(this),
    };
  }
}
