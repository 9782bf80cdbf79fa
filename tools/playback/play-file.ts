import {
  applyLenses,
  findCannotFail,
  isInRun,
  play,
  runsOf,
  type Mode,
  type PlayedStep,
  type Playthrough,
  type Run,
} from '../../engine/staging/index.ts';
import { isOpenFailure, whyNotOpen } from '../catalog/findings.ts';
import { openFixture, type OpenFixture } from '../catalog/fixture.ts';
import { readWritten } from '../files.ts';
import type { Judgement, Problem, RunFailure } from '../report/types.ts';
import type { Lens } from '../report/vocabulary.ts';
import { placeFindings } from './cannot-fail.ts';
import { placeFailure } from './failures.ts';
import { engineLiterals } from './literals.ts';

export interface PlayChoices {
  mode?: Mode;
  branch?: string;
  lenses?: boolean;
}

export interface JudgedRun {
  run: Run;
  playthrough: Playthrough;
  failure: RunFailure | null;
  lenses: Record<Lens, Judgement> | null;
  passed: boolean;
}

export interface PlayedFile {
  file: string;
  /** Undefined if it cannot be played. */
  open: OpenFixture | undefined;
  problems: Problem[];
  runs: JudgedRun[];
  passed: boolean;
}

/** What a failure means for the finding whose probe the fixture is. */
export interface FindingNote {
  id: string;
  isOpen: boolean;
  text: string;
}

function judgeByLenses(playthrough: Playthrough): Record<Lens, Judgement> {
  const results = Object.entries(applyLenses(playthrough));
  const judgements = results.map(([lens, { verdict, detail }]) => [lens, { verdict, reason: detail }]);
  return Object.fromEntries(judgements) as Record<Lens, Judgement>;
}

function judgeRun(playthrough: Playthrough, open: OpenFixture, canFail: boolean, withLenses = false): JudgedRun {
  const { run } = playthrough;
  const failure = playthrough.failure && placeFailure(playthrough.failure, run, open);
  const lenses = withLenses && !failure ? judgeByLenses(playthrough) : null;
  const passed = canFail && !failure && Object.values(lenses ?? {}).every(({ verdict }) => verdict !== 'failed');
  return { run, playthrough, failure, lenses, passed };
}

export function playFile(
  file: string,
  { mode, branch, lenses }: PlayChoices,
  text: string = readWritten(file),
): PlayedFile {
  const problems: Problem[] = [];
  const open = openFixture(file, text, problems);
  if (!open) return { file, open, problems, runs: [], passed: false };
  // Every run is played, since a shared step may be able to fail only in one that was not asked for.
  const all = runsOf(open.fixture).map((run) => play(run));
  const chosen = all.filter(({ run }) => (!mode || run.mode === mode) && (!branch || run.branch?.includes(branch)));
  const findings = findCannotFail(all, engineLiterals).filter((found) => chosen.some((each) => isInRun(each, found)));
  problems.push(...placeFindings(file, open, findings));
  const runs = chosen.map((each) => judgeRun(each, open, !findings.some((found) => isInRun(each, found)), lenses));
  return { file, open, problems, runs, passed: runs.every(({ passed }) => passed) };
}

export async function noteFinding({ file, problems, runs }: PlayedFile): Promise<FindingNote | undefined> {
  const failures = runs.flatMap(({ failure }) => failure ?? []);
  const finding = failures.length > 0 ? (await import('./finding.ts')).findingOf(file) : undefined;
  if (!finding) return undefined;
  const other = failures.find((failure) => !isOpenFailure(finding, failure));
  const isOpen = !other && problems.length === 0 && runs.every(({ passed, failure }) => passed || failure);
  const text = other ? whyNotOpen(finding, other) : `That is how the open finding "${finding.id}" says that it fails.`;
  return { id: finding.id, isOpen, text };
}

/** What to write in place of `refused: true`. Only a rule's own refusal is named by its claim. */
export function toCite({ step, refusal }: PlayedStep): string | undefined {
  if (step.refused !== true || !refusal) return undefined;
  return (refusal.code === 'illegal' && refusal.claim) || refusal.code;
}

/** What `run --json` prints for one fixture. */
export function toJson({
  file,
  open,
  problems,
  runs,
  passed,
}: PlayedFile): { passed: boolean } & Record<string, unknown> {
  return {
    file,
    title: open?.fixture.title ?? null,
    passed,
    problems,
    runs: runs.map(({ run: { mode, branch }, playthrough, ...verdicts }) => ({
      mode,
      branch,
      ...verdicts,
      steps: playthrough.steps.map((step) => ({
        text: step.text,
        line: open?.lineOf(step.path),
        checks: step.checks,
        cite: toCite(step),
      })),
    })),
  };
}
