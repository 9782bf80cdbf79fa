import type { Mode } from '../../engine/staging/index.ts';
import type { ParsedFixture } from '../catalog/fixture.ts';
import { isOpenFailure, type Probed } from '../catalog/findings.ts';
import { fixtureId, type Project, type ProjectFixture } from '../catalog/project.ts';
import { storedControls } from '../controls/store.ts';
import { isOurs, type Freshness } from '../evidence/freshness.ts';
import { readResult, type FileResult, type TestResult } from '../evidence/results.ts';
import { runName } from '../evidence/run-name.ts';
import { combineLens, worstOutcome } from './judge.ts';
import { packFolderOf } from './pack-folder.ts';
import type { FixtureReport, Judgement, Outcome, RunReport, TestReport } from './types.ts';
import { LENSES, type Lens } from './vocabulary.ts';

/** One run of a fixture, or one ordinary test, as it bears on its claims. */
export interface Trial {
  /** What to call it in a reason. */
  name: string;
  claims: string[];
  outcome: Outcome;
  ran: readonly string[];
  /** Set for a fixture's run. */
  run?: RunReport;
  /** Set for an ordinary test. */
  test?: TestReport;
}

export const NEVER_RUN = 'It has not been run.';

function byLens<T>(valueOf: (lens: Lens) => T): Record<Lens, T> {
  return Object.fromEntries(LENSES.map((lens) => [lens, valueOf(lens)])) as Record<Lens, T>;
}

export function resolve({ claimsByName }: Project, names: readonly string[]): string[] {
  return [...new Set(names.map((name) => claimsByName.get(name)?.id ?? name))];
}

type Changes = Record<'play' | Lens, string | undefined>;

function lensesOf(result: TestResult | undefined, changes: Changes): Record<Lens, Judgement> {
  const reason = result?.outcome === 'failed' ? 'Lenses look only at a run that passes.' : NEVER_RUN;
  return byLens((lens) => {
    const changed = changes.play ?? changes[lens];
    if (changed) return { verdict: 'stale', reason: `${changed} has changed since.` };
    return result?.lenses?.[lens] ?? { verdict: 'not-run', reason };
  });
}

/** By probe key, the folder of each anchor that belongs to a faction or a module. */
export function packFoldersOf({ code }: Project): Map<string, string> {
  const anchors = code.flatMap((file) => file.anchors);
  return new Map(
    anchors.flatMap(({ anchor, key }): [string, string][] => {
      const folder = packFolderOf(anchor.file);
      return folder ? [[key, folder]] : [];
    }),
  );
}

function runTrial(
  { mode, branch }: { mode: Mode; branch: string | null },
  stored: FileResult | undefined,
  changes: Changes,
  controls: Judgement,
  folders: ReadonlyMap<string, string>,
  finding: Probed | undefined,
): { run: RunReport; ran: string[] } {
  const result = stored?.tests.find(({ name }) => name === runName({ mode, branch }));
  const outcome = changes.play ? 'stale' : stored?.error ? 'failed' : (result?.outcome ?? 'not-run');
  const crash = { message: result?.message ?? stored?.error ?? '', line: 1, step: null, checks: [] };
  const failure = outcome === 'failed' ? (result?.failure ?? crash) : null;
  const lenses = lensesOf(result, changes);
  const ran = result?.ran ?? [];
  const entered = outcome === 'passed' ? [...new Set(ran.flatMap((key) => folders.get(key) ?? []))].sort() : [];
  const isOpen = failure !== null && failure !== crash && isOpenFailure(finding, failure);
  return { run: { mode, branch, outcome: isOpen ? 'open' : outcome, failure, entered, controls, lenses }, ran };
}

/** A fixture with its stored results. A `recorded` one gives no trials, nor does a reference position. */
export function fixtureEvidence(
  project: Project,
  freshness: Freshness,
  { file, fixture, runs: planned, finding }: ProjectFixture,
  folders: ReadonlyMap<string, string>,
): { report: FixtureReport; trials: Trial[] }[] {
  if (!fixture) return [];
  const id = fixtureId(file);
  const stored = readResult(project.root, file);
  const play = stored && freshness.staleBy(stored, fixture);
  const changes = { play, ...byLens((lens) => stored && freshness.lensStaleBy(stored, lens)) };
  const controlsOf = storedControls(project.root, freshness, file);
  const played = planned.map((run, index) => runTrial(run, stored, changes, controlsOf(index), folders, finding));
  const runs = played.map(({ run }) => run);
  const outcome = worstOutcome(runs);
  const claims = resolve(project, fixture.claims);
  const recorded = fixture.recorded ?? false;
  const reference = !isOurs(project.root, freshness.engine.root);
  const report: FixtureReport = {
    id,
    file,
    audit: id.split('/')[0],
    title: fixture.title,
    claims,
    case: fixture.case ?? null,
    recorded,
    reference,
    finding: finding?.id ?? null,
    passed: outcome === 'passed',
    outcome,
    fixture,
    runs,
    lenses: byLens((lens) => combineLens(runs.map((run) => run.lenses[lens]))),
  };
  const trials = played.map(({ run, ran }) => ({
    name: `${id} (${runName(run)})`,
    claims,
    outcome: run.outcome,
    ran,
    run,
  }));
  return [{ report, trials: recorded || reference ? [] : trials }];
}

/** A fixture that does not parse holds back the claims that it lists, so that a typing slip cannot hide a failure. */
export function brokenFixtureTrials(
  project: Project,
  { file, fixture, claimMentions, problems }: ParsedFixture,
): Trial[] {
  if (fixture || !isOurs(project.root)) return [];
  const [{ line, message }] = problems;
  const test: TestReport = { file, line, name: fixtureId(file), outcome: 'not-run', message };
  const claims = resolve(
    project,
    claimMentions.map(({ id }) => id),
  );
  return [{ name: test.name, claims, outcome: test.outcome, ran: [], test }];
}

/** The tests that a file ran, and those that it declares but that left no current result. */
export function testTrials(project: Project, freshness: Freshness, file: string): Trial[] {
  const scanned = project.code.find((each) => each.file === file);
  const stored = readResult(project.root, file);
  const declared = [...(scanned?.tests ?? [])];
  // Until this text has been run, any claim that it spells out may be one that it computes.
  if (scanned?.computedClaims && (!stored || stored.error || stored.inputs[file] !== freshness.hash(file))) {
    const written = new Set(declared.flatMap(({ claims }) => claims));
    const named = new Set(scanned.computedClaims.map(({ id }) => id));
    const claims = [...named].filter((id) => project.claimsByName.has(id) && !written.has(id));
    declared.push({ file, line: 1, name: file, claims });
  }
  const changed = stored && freshness.staleBy(stored);
  const results = (stored?.tests ?? []).filter(({ claims }) => Array.isArray(claims) && claims.length > 0);
  const trial = (test: Omit<TestReport, 'file'>, names: string[] = [], ran: string[] = []): Trial => {
    const { name, line, outcome, message, facets } = test;
    const report = { file, line, name, outcome, message, ...(Array.isArray(facets) && { facets }) };
    return { name: `"${name}"`, claims: resolve(project, names), outcome, ran, test: report };
  };
  if (changed) {
    const stale = { outcome: 'stale', message: `${changed} has changed since.` } as const;
    // Claims that are computed as the file runs are known only from its last run.
    const written = new Set(declared.flatMap(({ claims }) => claims));
    const computed = results.map((test) => ({ ...test, claims: test.claims?.filter((id) => !written.has(id)) }));
    return [...declared, ...computed].map((test) => trial({ ...test, ...stale }, test.claims));
  }
  const reached = new Set(results.flatMap(({ claims }) => claims));
  const absent = {
    outcome: stored?.error ? 'failed' : 'not-run',
    message: stored?.error ?? NEVER_RUN,
  } as const;
  return [
    // An error outside a file's tests may be any one's.
    ...results.map((test) =>
      trial(stored?.error && test.outcome === 'passed' ? { ...test, ...absent } : test, test.claims, test.ran),
    ),
    ...declared.map((test) =>
      trial(
        { ...test, ...absent },
        test.claims.filter((id) => !reached.has(id)),
      ),
    ),
  ];
}
