import type { Rules } from '../../kernel/index.ts';
import { EXPECTATION_KEYS, seatEntries, type SeatExpectation, type Step } from '../fixture.ts';
import type { PlayedStep, Playthrough } from '../playthrough.ts';

/** An expectation that cannot fail, and what to write in its place. */
export interface Finding {
  path: (string | number)[];
  message: string;
  suggestion: string;
}

/** The strings in the engine's code, by the folder of their faction or module. The rest are under `core`. */
export type Literals = Readonly<Record<string, readonly string[]>>;

/** A step that has been played. The paths of its findings start at the step. */
export interface Judged extends PlayedStep {
  /** The steps of its run that were played before it. */
  earlier: readonly PlayedStep[];
  /** The step after it, in the same run. */
  coming: Step | undefined;
  /** The fixture's runs that start from the same position, its own among them. */
  alike: readonly Playthrough[];
  /** The packs in play, with their Advanced parts: a Basic fixture may show that it lacks those. */
  rules: Rules;
}

export function seatExpectations({ expect = {} }: Step): [string, SeatExpectation][] {
  return seatEntries<SeatExpectation>(expect, EXPECTATION_KEYS);
}
