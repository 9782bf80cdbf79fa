// Plays a position along the moments that a viewer saw. Other seats' moves are worked out from what they led to.
import { distinct } from '../../board/index.ts';
import { engine } from '../../instance.ts';
import { passForm, type GameEvent, type Seat, type State } from '../../kernel/index.ts';
import { isHeardBy, seenByAll, sinceOpening, type SeatAction, type SeenMoment } from '../../replay.ts';
import type { Mode, Position } from '../fixture.ts';
import { play } from '../play.ts';
import { answersTo } from './answers.ts';
import { FactFinder, sizeOf, type Fact, type Mismatch } from './facts.ts';

/** How many answers to try in each round: for every open action, and then for the one that came nearest. */
const TRIES = { each: [1, 4], nearest: 120 };

export interface Attempt {
  position: Position;
  staged: State;
  /** Where its moves end. */
  state: State;
  /** How many of the moments it shows, the opening included. */
  reached: number;
  moves: SeatAction[];
  /** How near it came to the next. */
  miss?: Mismatch;
}

interface Trial {
  move: SeatAction;
  state: State;
  miss: Mismatch;
}

function nearer(one: Trial | undefined, other: Trial | undefined): Trial | undefined {
  return other && (!one || sizeOf(other.miss) < sizeOf(one.miss)) ? other : one;
}

function fits(trial: Trial | undefined): trial is Trial {
  return trial !== undefined && sizeOf(trial.miss) === 0;
}

export class Follower {
  /** What each moment brought. */
  readonly news: Fact[][];
  /** How many moves have been tried, which bounds the search. */
  tried = 0;
  private readonly facts = new FactFinder();

  /** The first of `moments` is the one in which the phase opened. */
  constructor(
    readonly moments: readonly SeenMoment[],
    private readonly mode: Mode,
  ) {
    this.news = moments.map((moment, index) => this.facts.newsOf(moment, moments[index - 1]));
  }

  /** Nothing, if the position cannot exist. Given `moves`, it plays those and looks for no others. */
  follow(position: Position, moves?: readonly SeatAction[]): Attempt | undefined {
    this.tried++;
    const { staged, opening } = play({ mode: this.mode, branch: null, position, steps: [], paths: [] });
    if (!staged || !opening) return undefined;
    const miss = this.compare(0, opening.state, sinceOpening(opening.events));
    if (sizeOf(miss) > 0) return { position, staged, state: opening.state, reached: 0, moves: [], miss };
    const made: SeatAction[] = [];
    let { state } = opening;
    for (let index = 1; index < (moves ? moves.length + 1 : this.moments.length); index++) {
      const given = moves?.[index - 1] ?? this.moments[index].move;
      const trial = given ? this.try(state, index, given) : this.search(state, index);
      const nearest = trial?.miss ?? this.compare(index, state, []);
      if (!fits(trial)) return { position, staged, state, reached: index, moves: made, miss: nearest };
      made.push(trial.move);
      ({ state } = trial);
    }
    return { position, staged, state, reached: made.length + 1, moves: made };
  }

  /** The other seats that may have had a hand in a moment. */
  suspects(index: number): Seat[] {
    const { events, view } = this.moments[index];
    const awaited = this.moments[index - 1]?.view.question?.awaiting ?? [];
    const named = view.ruleset.factions.filter((seat) => this.news[index].some(({ value }) => value === seat));
    const involved = [...events.flatMap(({ faction }) => faction ?? []), ...awaited, ...named];
    return distinct(involved).filter((seat) => seat !== view.seat);
  }

  private compare(index: number, state: State, events: GameEvent[]): Mismatch {
    const wanted = this.moments[index];
    const { seat } = wanted.view;
    const [found] = wanted.alsoSeen
      ? seenByAll([{ state, events }])
      : [{ view: engine.view(state, seat), events: events.filter(isHeardBy(seat)) }];
    return this.facts.compare(wanted, found);
  }

  private try(before: State, index: number, move: SeatAction): Trial | undefined {
    this.tried++;
    const played = engine.apply(before, move.seat, move.action);
    return played.ok
      ? { move, state: played.state, miss: this.compare(index, played.state, played.events) }
      : undefined;
  }

  /** Most moves are a pass by the seat that is no longer awaited. */
  private tryPass(state: State, index: number): Trial | undefined {
    const [before, after] = [index - 1, index].map((at) => this.moments[at].view.question?.awaiting ?? []);
    const seat = before.find((one) => !after.includes(one)) ?? before[0];
    if (seat === undefined || seat === this.moments[index].view.seat) return undefined;
    return this.try(state, index, { seat, action: { type: passForm.type } });
  }

  private *trials(state: State, index: number, seat: Seat, type: string): Generator<Trial | undefined> {
    const view = engine.view(state, seat);
    for (const prompt of view.prompts.filter((one) => one.type === type))
      for (const answers of answersTo(view, prompt, this.news.slice(index)))
        yield this.try(state, index, { seat, action: Object.keys(answers).length > 0 ? { type, answers } : { type } });
  }

  /** The move that shows a moment, or else the one that comes nearest. */
  private search(state: State, index: number): Trial | undefined {
    let best = this.tryPass(state, index);
    if (fits(best)) return best;
    const [first] = this.moments[index].events;
    const lines = this.suspects(index)
      .flatMap((seat) => engine.view(state, seat).prompts.map((prompt) => ({ seat, ...prompt })))
      .filter(({ barred }) => !barred)
      .map(({ seat, type, timing }) => ({
        rank: type === first?.kind ? 0 : timing === 'any-time' ? 2 : 1,
        trials: this.trials(state, index, seat, type),
        nearest: undefined as Trial | undefined,
      }))
      .sort((a, b) => a.rank - b.rank);
    const pursue = (line: (typeof lines)[number], tries: number): void => {
      for (let left = tries; left > 0 && !(best && sizeOf(best.miss) === 0); left--) {
        const next = line.trials.next();
        if (next.done) return;
        line.nearest = nearer(line.nearest, next.value);
        best = nearer(best, next.value);
      }
    };
    for (const tries of TRIES.each) for (const line of lines) pursue(line, tries);
    for (const line of lines.filter(({ rank, nearest }) => rank === 0 || nearest === best)) pursue(line, TRIES.nearest);
    return best;
  }
}
