import { allyOf, type Group } from '../board/index.ts';
import { engine } from '../dune.ts';
import {
  EngineError,
  shown,
  type Answers,
  type Prompt,
  type Seat,
  type Shows,
  type Sight,
  type Value,
  type View,
} from '../kernel/index.ts';
import type { Skills } from './levels.ts';
import type { Roll } from './sampler.ts';

/** All that a bot has to go on: one seat's view, its skills and its own dice. */
export interface Mind extends Sight, Skills {
  view: View;
  roll: Roll;
  /** The answer last found legal, which need not be tried on its form again. */
  vetted: { prompt: Prompt; answers: Answers } | null;
}

/** How a bot answers one kind of prompt; nothing, to leave the prompt unused. */
export interface Tactic {
  (mind: Mind, prompt: Prompt): Answers | undefined;
  /** The skill without which it is not tried. */
  needs?: keyof Skills;
}

export type Tactics = Readonly<Record<string, Tactic>>;

export const always: Tactic = () => ({});
export const never: Tactic = () => undefined;

/** A tactic for the levels that have a skill. The others leave its prompt unused. */
export function given(needs: keyof Skills, tactic: Tactic): Tactic {
  return Object.assign((mind: Mind, prompt: Prompt) => (mind[needs] ? tactic(mind, prompt) : undefined), { needs });
}

/** What a frame shows, where the prompt being answered means that it is open. */
export function openFrame<Shown>({ view }: Mind, frame: Shows<Shown>): Shown {
  const open = shown(view, frame);
  if (open === undefined) throw new EngineError(`A tactic reads the "${frame.kind}" frame, which is not open.`);
  return open;
}

export function accepts(mind: Mind, prompt: Prompt, answers: Answers): boolean {
  if (mind.vetted?.answers === answers && mind.vetted.prompt === prompt) return true;
  if (engine.refusalOf(mind.view, prompt, answers)) return false;
  mind.vetted = { prompt, answers };
  return true;
}

/** The item that scores highest; the first, in a tie. */
export function best<T>(items: readonly T[], score: (item: T) => number): T | undefined {
  let top: T | undefined;
  let topScore = -Infinity;
  for (const item of items) {
    const scored = score(item);
    if (scored > topScore) [top, topScore] = [item, scored];
  }
  return top;
}

export interface Candidate {
  score: number;
  answers: Answers;
}

/** The best of some answers that is worth anything and legal. */
export function bestLegal(mind: Mind, prompt: Prompt, candidates: Candidate[]): Answers | undefined {
  return candidates
    .sort((a, b) => b.score - a.score)
    .find(({ score, answers }) => score > 0 && accepts(mind, prompt, answers))?.answers;
}

/** Fills a form a field at a time, each with the legal value that scores highest. */
export function steer(
  mind: Mind,
  prompt: Prompt,
  score: (field: string, value: Value, chosen: Answers) => number,
): Answers | undefined {
  const answers = engine.fill(mind.view, prompt, (field, legal, chosen) =>
    best(legal, (value) => score(field, value, chosen)),
  );
  if (answers) mind.vetted = { prompt, answers };
  return answers;
}

/** The fields for `count` tokens from a pile, starred ones first. */
export function groupAnswers(pile: Group, count: number, mostElite = Infinity): Answers {
  const elite = Math.min(pile.elite, count, mostElite);
  const forces = Math.min(pile.normal, count - elite);
  return pile.elite > 0 ? { forces, elite } : { forces };
}

export function isFriend(mind: Mind, seat: Seat): boolean {
  return seat === mind.seat || seat === allyOf(mind, mind.seat);
}
