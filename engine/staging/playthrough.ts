import type { Action, GameEvent, Refusal, Seat, State } from '../kernel/index.ts';
import type { Mode, Position, Step } from './fixture.ts';

/** One way through a fixture: one mode, one branch. */
export interface Run {
  mode: Mode;
  branch: string | null;
  position: Position;
  steps: Step[];
  /** Where each step stands in the fixture, such as `['branches', 0, 'steps', 2]`. */
  paths: (string | number)[][];
}

/** One call of `apply`. */
export interface Move {
  seat: Seat;
  /** As sent: shorthand has been written out. */
  action: Action;
  /** A pass that the runner made to get through a window. */
  automatic: boolean;
  before: State;
  /** The same as `before` when refused. */
  after: State;
  events: GameEvent[];
  refusal: Refusal | null;
}

/** One expected value against the actual one. */
/** A seat's slice is `own.packs.ID`, an action `prompts.TYPE`, and a step's events are `events`. */
export interface Subject {
  path: string;
  seat?: string;
  /** Whether the path is one in the seat's view. */
  seen?: boolean;
}

export interface Check {
  /** In words, such as "Atreides: spice". */
  label: string;
  expected: string;
  actual: string;
  passed: boolean;
  /** Where the label holds an id or a path: what it is about, for a page to put in words. */
  about?: Subject;
}

/** One change to a save. `undefined` stands for a value that is absent. */
export interface SaveChange {
  path: string;
  before: unknown;
  after: unknown;
}

/** A damaged copy of the game's save, and what `load` said to it. */
export interface Damage {
  note: string;
  changes: SaveChange[];
  refusal: Refusal | null;
}

export interface PlayedStep {
  step: Step;
  path: (string | number)[];
  /** The step in words, such as "Atreides: Ship (to Carthag, forces 3)". */
  text: string;
  moves: Move[];
  damage?: Damage;
  /** What a `refused` step's action met. It has no move if it was tried in a window ahead of play. */
  refusal?: Refusal | null;
  checks: Check[];
  /** Where the step left the game. */
  state: State;
}

export interface Failure {
  /** Where in the fixture: its position, or a step. */
  path: (string | number)[];
  message: string;
  /** The checks that failed, if the step could be played at all. */
  checks: Check[];
  /** The rules refused the step or did not offer it, as against a crash or a slip in the fixture. */
  blocked?: boolean;
}

export interface Playthrough {
  run: Run;
  /** The position as staged, before its phase opens. It can be viewed but not played. Null if it cannot exist. */
  staged: State | null;
  /** From the opening of the phase to the first question. */
  opening: { state: State; events: GameEvent[] } | null;
  /** Up to and including the first step that fails. */
  steps: PlayedStep[];
  failure: Failure | null;
}

export interface PlayOptions {
  /** Called once the position is built, before anything is played. */
  onStaged?(): void;
  /** Leaves out the check of the invariants after each move, which is no part of play. */
  unchecked?: boolean;
  /** Replaces the state after every move, as the Recovery lens does with its saved and loaded copy. */
  between?(state: State): State;
}
