// Finds the expectations that cannot fail. It is no part of `play`, so a mutant is never killed by a finding.
import { engine } from '../../instance.ts';
import { difference } from '../lenses/difference.ts';
import type { Playthrough, Run } from '../playthrough.ts';
import { absentActions, otherReasons, passedWindows, unheldWindows } from './actions.ts';
import { emptyParts } from './empty.ts';
import { seatExpectations, type Finding, type Judged, type Literals } from './finding.ts';
import { deadPaths } from './sees.ts';
import { impossibleWords, silentSteps, uncitedClaims } from './silence.ts';

export type { Finding, Literals };
export { alternatives, viewSchema } from './view-shape.ts';

type Judge = (judged: Judged, literals: () => Literals) => Finding[];

/** A step that several runs share may be able to fail in only one of them, so these must be found in all. */
const IN_EVERY_RUN: Judge[] = [deadPaths, absentActions, impossibleWords, uncitedClaims, silentSteps, unheldWindows];
const IN_ANY_RUN: Judge[] = [emptyParts, otherReasons, passedWindows];

function stepsToJudge({ steps, run }: Playthrough, all: readonly Playthrough[]): Judged[] {
  if (steps.length === 0) return [];
  const rules = engine.rulesFor({ ...steps[0].state.ruleset, advanced: true });
  const alike = all.filter((other) => !difference(other.run.position, run.position));
  return steps.map((played, index) => ({
    ...played,
    earlier: steps.slice(0, index),
    coming: run.steps.slice(index + 1).find(({ damage }) => !damage),
    alike,
    rules,
  }));
}

function judgeRun(steps: readonly Judged[], judges: readonly Judge[], literals: () => Literals): Finding[] {
  return steps.flatMap((judged) =>
    judges
      .flatMap((judge) => judge(judged, literals))
      .map((finding) => ({ ...finding, path: [...judged.path, ...finding.path] })),
  );
}

/** A run that expects nothing to be absent, refused or empty need not be played to be cleared. */
export function mayHoldFinding({ steps }: Run): boolean {
  return steps.some(
    (step) =>
      (step.refused !== undefined && step.refused !== 'illegal' && !step.damage) ||
      step.expect?.['not-logged'] ||
      seatExpectations(step).some(([, seat]) => seat.cannot ?? seat['hears-not'] ?? seat.sees) ||
      emptyParts({ step }).length > 0,
  );
}

/** Whether a finding is in a step of this run. */
export function isInRun({ run }: Playthrough, { path }: Finding): boolean {
  return run.paths.some((step) => step.every((key, index) => path[index] === key));
}

/** Judges all the runs of one fixture together. `literals` is called only if it is needed. */
export function findCannotFail(playthroughs: readonly Playthrough[], literals: () => Literals): Finding[] {
  const placeOf = ({ path }: Finding): string => path.join();
  const runs = playthroughs.map((each) => stepsToJudge(each, playthroughs));
  const byRun = runs.map((each) => judgeRun(each, IN_EVERY_RUN, literals));
  const isEverywhere = (finding: Finding): boolean =>
    playthroughs.every(
      (each, index) => !isInRun(each, finding) || byRun[index].map(placeOf).includes(placeOf(finding)),
    );
  const all = [...runs.flatMap((each) => judgeRun(each, IN_ANY_RUN, literals)), ...byRun.flat().filter(isEverywhere)];
  return all.filter((finding, index) => all.findIndex((other) => placeOf(other) === placeOf(finding)) === index);
}
