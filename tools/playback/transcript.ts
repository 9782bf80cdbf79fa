import type { Move, PlayedStep } from '../../engine/staging/index.ts';
import type { OpenFixture } from '../catalog/fixture.ts';
import { runName } from '../evidence/run-name.ts';
import { formatFailure, formatProblem, indent, paint } from '../terminal.ts';
import type { JudgedRun, PlayedFile } from './play-file.ts';
import { formatEvent, formatSituation } from './situation.ts';

/** How much to print: the steps of failed runs, of all runs, or their events too. */
export type Detail = 'failures' | 'steps' | 'events';

function mark(passed: boolean): string {
  return passed ? paint('green', '✓') : paint('red', '✗');
}

function aside(lines: readonly string[]): string[] {
  return lines.map((line) => paint('dim', indent(line, 4)));
}

function formatMove({ seat, action, automatic, events, refusal }: Move): string[] {
  const sent = automatic ? [`(${seat}: ${action.type}, automatic)`] : [];
  const refused = refusal ? [`! refused (${refusal.code}): ${refusal.message} [${refusal.claim ?? 'no claim'}]`] : [];
  return [...sent, ...refused, ...events.map(formatEvent)];
}

function formatStep(step: PlayedStep, heading: string, verbose: boolean): string[] {
  if (!verbose) return [heading];
  const checks = step.checks.filter(({ passed }) => passed).map(({ label, actual }) => `✓ ${label}: ${actual}`);
  return [heading, ...aside([...step.moves.flatMap(formatMove), ...checks, ...formatSituation(step.state)])];
}

function formatRun(file: string, { lineOf }: OpenFixture, judged: JudgedRun, verbose: boolean): string {
  const { run, playthrough, failure, lenses, passed } = judged;
  const { opening, steps } = playthrough;
  const lines =
    verbose && opening ? aside([...opening.events.map(formatEvent), ...formatSituation(opening.state)]) : [];
  for (const [index, step] of steps.entries()) {
    const heading = `${mark(failure?.step !== index + 1)} ${index + 1}. ${step.text} ${paint('dim', `(line ${lineOf(step.path)})`)}`;
    lines.push(...formatStep(step, heading, verbose));
  }
  if (failure) lines.push(paint('red', formatFailure(file, failure)));
  for (const [lens, { verdict, reason }] of Object.entries(lenses ?? {})) {
    lines.push(`${verdict === 'not-applicable' ? '-' : mark(verdict === 'passed')} ${lens}: ${reason}`);
  }
  return [`${mark(passed)} ${runName(run)}`, ...lines.map((line) => indent(line, 2))].join('\n');
}

export function formatPlayedFile({ file, open, problems, runs, passed }: PlayedFile, detail: Detail): string {
  const heading = `${mark(passed)} ${paint('bold', file)}`;
  const faults = problems.map((problem) => indent(formatProblem(problem), 2));
  if (!open) return [heading, ...faults].join('\n');
  const shown = runs.filter((run) => detail !== 'failures' || run.failure || (!run.passed && problems.length === 0));
  const bodies = shown.map((run) => indent(formatRun(file, open, run, detail === 'events'), 2));
  return [`${heading}: ${open.fixture.title}`, ...faults, ...bodies].join('\n');
}
