import { FIXTURE_FILE } from '../catalog/ids.ts';
import { loadProject } from '../catalog/project.ts';
import { startProgress, type Progress } from '../progress.ts';
import { paint } from '../terminal.ts';
import { inFull, playFixtures, type Due } from './fixtures.ts';
import { Freshness, isOurs } from './freshness.ts';
import { failuresOf, type Counts, type FileResult } from './results.ts';

/** A few fixtures are played while Vitest starts. Many would only take the cores from its tests. */
const FEW_FIXTURES = 100;
/** One thread plays about so many before Vitest ends. A second would warm up on a core that Vitest needs. */
const PER_THREAD_BESIDE_TESTS = 50;

async function runFixtures(
  root: string,
  freshness: Freshness,
  due: Due[],
  progress: Progress,
  perThread?: number,
): Promise<Counts> {
  const counts = { passed: 0, failed: 0, skipped: 0 };
  const failures: string[] = [];
  const open: string[] = [];
  const onResult = (file: string, result: FileResult): void => {
    const failed = failuresOf(file, result);
    failures.push(...failed);
    if (result.tests.some(({ isOpen }) => isOpen)) open.push(file);
    counts.failed += failed.length;
    counts.passed += result.tests.filter(({ outcome }) => outcome === 'passed').length;
    progress.advance();
  };
  await playFixtures(root, freshness, due, { onResult, perThread });
  for (const failure of failures.sort()) console.error(`\n${paint('red', failure)}`);
  for (const file of open.sort()) console.log(`${file} fails as its open finding states.`);
  return counts;
}

async function runTests(root: string, freshness: Freshness, files: string[], progress: Progress): Promise<Counts> {
  if (isOurs(root)) return (await import('./vitest.ts')).runVitest(root, freshness, files, progress);
  return (await import('./foreign/store.ts')).runTheirTests(await loadProject(root), freshness, files, progress);
}

/** Plays these fixtures and runs these test files, and stores their results. */
export async function runDue(root: string, freshness: Freshness, fixtures: Due[], tests: string[]): Promise<Counts> {
  const progress = startProgress('Ran', fixtures.length + tests.length);
  const isBeside = tests.length > 0 && fixtures.length <= FEW_FIXTURES;
  const playing = runFixtures(root, freshness, fixtures, progress, isBeside ? PER_THREAD_BESIDE_TESTS : undefined);
  if (!isBeside) await playing;
  const testing = tests.length > 0 && runTests(root, freshness, tests, progress);
  const [played, tested] = await Promise.all([playing, testing]).finally(progress.stop);
  for (const key of ['passed', 'failed', 'skipped'] as const) played[key] += tested ? tested[key] : 0;
  return played;
}

/** The same for any mix of files, whatever is stored of them. */
export async function runEvidence(root: string, files: readonly string[]): Promise<Counts> {
  const tests = files.filter((file) => !FIXTURE_FILE.test(file));
  const wanted = new Set(files);
  const all = tests.length < files.length ? (await loadProject(root)).fixtures : [];
  return runDue(root, await Freshness.of(root), all.filter(({ file }) => wanted.has(file)).map(inFull), tests);
}
