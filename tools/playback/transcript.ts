import type { Move, PlayedStep } from '../../engine/staging/index.ts';
import type { OpenFixture } from '../catalog/fixture.ts';
import { runName } from '../evidence/run-name.ts';
import { formatFailure, formatProblem, indent, paint } from '../terminal.ts';
import { toCite, type JudgedRun, type PlayedFile } from './play-file.ts';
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

/** One line for each `refused: true`, or for each of its runs where they differ. */
function formatCitations(file: string, { lineOf }: OpenFixture, runs: readonly JudgedRun[]): string[] {
  const all = runs.flatMap(({ run, playthrough }) =>
    playthrough.steps.flatMap((step) => {
      const cite = toCite(step);
      return cite ? { run, cite, line: lineOf([...step.path, 'refused']), message: step.refusal?.message } : [];
    }),
  );
  return all.flatMap((each) => {
    const { run, cite, line, message } = each;
    const same = all.filter((other) => other.line === line);
    const differ = same.some((other) => other.cite !== cite);
    if (!differ && each !== same[0]) return [];
    return `  ${file}:${line}: Write "refused: ${cite}"${differ ? ` (${runName(run)})` : ''}. ${message}`;
  });
}

export function formatPlayedFile({ file, open, problems, runs, passed }: PlayedFile, detail: Detail): string {
  const heading = `${mark(passed)} ${paint('bold', file)}`;
  const faults = problems.map((problem) => indent(formatProblem(problem), 2));
  if (!open) return [heading, ...faults].join('\n');
  const shown = runs.filter((run) => detail !== 'failures' || run.failure || (!run.passed && problems.length === 0));
  const bodies = shown.map((run) => indent(formatRun(file, open, run, detail === 'events'), 2));
  return [`${heading}: ${open.fixture.title}`, ...faults, ...bodies, ...formatCitations(file, open, runs)].join('\n');
}
