// The clock for a decision. What it does follows from the question and from whom it awaits, and from no hand.
import { engine } from '../../../engine/index.ts';
import type { Draft } from './draft.ts';
import { failureOf, RoomError, type Report } from './failure.ts';
import { memberWith } from './members.ts';
import { PASS, play } from './play.ts';
import type { Presence } from './presence.ts';
import { placeOf } from './record.ts';
import type { Repository, Room } from './repository.ts';
import { factionAt } from './seating.ts';
import { announce } from './talk.ts';
import { noteWaits } from './waiting.ts';

const STAND_IN = 'medium';

/** Passes a routine window, as a standing order could have. Anything else takes judgement, so a bot stands in. */
function goOnWithout(draft: Draft, id: number): void {
  const { record } = draft;
  const [member, place] = [memberWith(record, id), placeOf(record, id)!];
  const { routine, title } = engine.view(draft.game, null).question!;
  // Whatever they are asked next has the whole time, even if this question only interrupted it.
  place.wait = null;
  record.progress++;
  if (routine && !play(draft, place.seat, { type: PASS }))
    return announce(draft, member, `Time ran out for ${member.name}, who passes on: ${title}`);
  place.bot = STAND_IN;
  const standIn = `A bot (${STAND_IN}) plays ${factionAt(record, place)} until they take the seat back.`;
  announce(draft, member, `Time ran out for ${member.name}. ${standIn}`);
}

/** Watches the running clocks of every room. It stores nothing, so any process can take over from any other. */
export class Clocks {
  /** When each room's time is next up, as of a version. */
  #known = new Map<string, { version: number | undefined; timeUpAt: number }>();
  #closed = false;

  constructor(
    private readonly repository: Repository,
    private readonly presence: Presence,
    private readonly committed: (room: Room) => void,
    private readonly report: Report,
  ) {}

  /** `codes` includes every room whose clock is running. */
  tick(codes: readonly string[]): void {
    const before = this.#known;
    this.#known = new Map();
    for (const code of codes) {
      const version = this.repository.versionOf(code);
      const last = before.get(code);
      const known = last && last.version === version ? last : { version, timeUpAt: this.#timeUpIn(code) };
      this.#known.set(code, known);
      if (known.timeUpAt > this.presence.now()) continue;
      known.timeUpAt = Infinity;
      this.repository
        .change(code, (draft) => this.#runOut(draft))
        .then(this.committed, (error: unknown) => this.#recover(code, error));
    }
  }

  close(): void {
    this.#closed = true;
  }

  #timeUpIn(code: string): number {
    try {
      return Math.min(...this.presence.waitsIn(this.repository.read(code)).map(({ timeUpAt }) => timeUpAt ?? Infinity));
    } catch (error) {
      failureOf(error, this.report, `reading the clock of room ${code}`);
      return Infinity;
    }
  }

  /** One person at a time, since going on without one may close the question, or stop the clock. */
  #runOut(draft: Draft): void {
    const nextLate = (): number | undefined =>
      this.presence.waitsIn(draft).find(({ timeUpAt }) => timeUpAt !== null && timeUpAt <= draft.now)?.member;
    if (nextLate() === undefined) throw new RoomError('conflict', 'The answer came in time.');
    for (let late = nextLate(); late !== undefined; late = nextLate()) {
      goOnWithout(draft, late);
      noteWaits(draft, draft.now);
    }
  }

  /** A fault is reported once, and waits for the room to change. Anything else is looked at afresh. */
  #recover(code: string, error: unknown): void {
    if (this.#closed) return;
    if (failureOf(error, this.report, `running the clock of room ${code}`).code !== 'fault') this.#known.delete(code);
  }
}
