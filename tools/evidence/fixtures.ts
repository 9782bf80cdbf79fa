// Plays fixtures on the traced engine, on several threads, and stores their results.
import { join } from 'node:path';
import type { Failure, Fixture } from '../../engine/staging/index.ts';
import { isOpenFailure, recordFix, whyNotOpen } from '../catalog/findings.ts';
import type { ProjectFixture } from '../catalog/project.ts';
import { today } from '../catalog/today.ts';
import { readWritten } from '../files.ts';
import { runJobs, threadsFor } from '../pool.ts';
import type { RunFailure } from '../report/types.ts';
import { LENSES, type Lens } from '../report/vocabulary.ts';
import { formatFailure, formatProblem } from '../terminal.ts';
import { ENGINE_CODE, hashOfFixture, isOurs, type Freshness } from './freshness.ts';
import { inputsOf } from './inputs.ts';
import { failuresOf, readResult, writeResult, type FileResult, type TestResult } from './results.ts';
import { runName } from './run-name.ts';
import type { FixtureJob, Played } from './worker.ts';

const FIXTURES_PER_THREAD = 4;

/** A fixture to play, with the lenses to apply, and the stored result from which to keep the other lenses. */
export interface Due {
  parsed: ProjectFixture;
  lenses: Lens[];
  kept?: FileResult;
}

export function inFull(parsed: ProjectFixture): Due {
  return { parsed, lenses: [...LENSES] };
}

function awaitsFix({ finding }: ProjectFixture): boolean {
  return finding !== undefined && finding.fails.length > 0 && finding.fixed === null;
}

/** What must be done for a fixture to have a whole, current and passing result. */
export function dueOf(root: string, freshness: Freshness, parsed: ProjectFixture): Due | undefined {
  const kept = readResult(root, parsed.file);
  // A probe is played until its fix is on record, since its finding may have been reworded.
  const isUnfixed = awaitsFix(parsed) || kept?.tests.some(({ isOpen }) => isOpen);
  if (!kept || isUnfixed || failuresOf(parsed.file, kept).length > 0 || freshness.staleBy(kept, parsed.fixture))
    return inFull(parsed);
  const lenses = LENSES.filter((lens) => !kept.lensTraces?.[lens] || freshness.lensStaleBy(kept, lens));
  return lenses.length > 0 ? { parsed, lenses, kept } : undefined;
}

/** Only a failure needs the lines of the file, so only then is it read again. */
async function placer(root: string, file: string): Promise<(failure: Failure, run: number) => RunFailure> {
  const { placeFailures } = await import('../playback/failures.ts');
  return placeFailures(file, readWritten(join(root, file)));
}

async function testsOf(root: string, { parsed, kept }: Due, { runs, lenses }: Played): Promise<TestResult[]> {
  const place = runs.some(({ failure }) => failure) ? await placer(root, parsed.file) : undefined;
  const passing = runs.filter(({ failure }) => !failure);
  return runs.map((run, index) => {
    const test = { name: runName(parsed.runs[index]), line: 1 };
    const failure = run.failure && place?.(run.failure, index);
    if (failure) {
      const isOpen = isOpenFailure(parsed.finding, failure);
      const notes = parsed.finding && !isOpen ? [whyNotOpen(parsed.finding, failure)] : [];
      const message = [formatFailure(parsed.file, failure), ...notes].join('\n');
      return { ...test, outcome: 'failed', message, failure, ...(isOpen && { isOpen }) };
    }
    const judged = Object.fromEntries(lenses.map(({ lens, judgements }) => [lens, judgements[passing.indexOf(run)]]));
    return {
      ...test,
      outcome: 'passed',
      message: null,
      ran: run.ran,
      ending: run.ending,
      lenses: { ...kept?.tests[index].lenses, ...judged },
    };
  });
}

export interface Playing {
  onResult?(file: string, result: FileResult): void;
  /** Whatever is left when it aborts stays as it was. */
  signal?: AbortSignal;
  /** How many fixtures repay a thread. */
  perThread?: number;
}

export async function playFixtures(
  root: string,
  freshness: Freshness,
  due: readonly Due[],
  { onResult, signal, perThread = FIXTURES_PER_THREAD }: Playing = {},
): Promise<void> {
  const { engine } = freshness;
  const stamps = new Map(due.map(({ parsed: { file } }) => [file, freshness.stamp(inputsOf(root, file, []))]));
  const store = ({ file, fixture }: ProjectFixture, result: Omit<FileResult, 'inputs'>): void => {
    const inputs = { ...stamps.get(file), ...freshness.stamp(result.trace ? [] : [ENGINE_CODE]) };
    const whole = { ...result, inputs, read: hashOfFixture(fixture) };
    writeResult(root, file, whole);
    onResult?.(file, whole);
  };
  const jobs: Due[] = [];
  const fault = engine.parts instanceof Error ? `The engine does not load: ${engine.parts.message}` : undefined;
  for (const each of due) {
    const { fixture, problems } = each.parsed;
    const error = fixture ? fault : problems.map(formatProblem).join('\n');
    if (error === undefined) jobs.push(each);
    else store(each.parsed, { error, partial: false, tests: [] });
  }
  if (jobs.length === 0) return;
  const threads = threadsFor(jobs.length, perThread);
  const pool = { entry: 'tools/evidence/worker.ts', workerData: await engine.build(), threads, signal, isBrief: true };
  const needsLiterals = ({ parsed }: Due): boolean => /"(hears-not|not-logged)":/.test(JSON.stringify(parsed.fixture));
  const literals = jobs.some(needsLiterals) ? (await import('../playback/literals.ts')).readLiterals(engine.root) : {};
  const messageOf = (job: Due): FixtureJob => ({
    fixture: job.parsed.fixture as Fixture,
    lenses: job.lenses,
    literals: needsLiterals(job) ? literals : {},
  });
  await runJobs({ ...pool, messageOf }, jobs, async (played: Played, each) => {
    const { packs } = played;
    // Our engine is not another project's code, though a file there may have the same name.
    const isReference = !isOurs(root, engine.root);
    if (isReference) for (const run of played.runs) run.ran = [];
    const { finding } = each.parsed;
    if (finding && !isReference && awaitsFix(each.parsed) && played.runs.every(({ failure }) => !failure))
      recordFix(root, finding.id, today());
    const traces = played.lenses.map(({ lens, entered }) => [lens, engine.traceOf({ entered, packs })]);
    const lensTraces = { ...each.kept?.lensTraces, ...Object.fromEntries(traces) };
    store(each.parsed, {
      error: null,
      partial: LENSES.some((lens) => !lensTraces[lens]),
      tests: await testsOf(root, each, played),
      trace: engine.traceOf(played),
      lensTraces,
    });
  });
}
