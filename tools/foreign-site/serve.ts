// Serves a project's site, runs its evidence behind it, and does both again when the project or its results change.
import { mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { cachePath, hashOf, listFiles } from '../files.ts';
import { PROOF, TESTS, runQuietly, type EvidenceStep } from '../scripts/evidence-steps.ts';
import { announce, stop } from '../scripts/steps.ts';
import { watchProject } from '../watch.ts';
import { buildForeignSite } from './build.ts';
import { planSite, type SitePlan } from './plan.ts';

/** The folders of .cache in which `test` and `prove` store what they find. */
const RESULTS = ['results', 'proof'];
const POLL_MS = 500;
/** A test may write files of its own, so a save during a run starts another only so many times in a row. */
const MOST_ECHOES = 3;

function stampOf(folder: string, files: readonly string[]): string {
  return files.map((file) => `${file} ${statSync(join(folder, file), { throwIfNoEntry: false })?.mtimeMs}`).join('\n');
}

function stampResults(root: string): string {
  return RESULTS.map((name) => stampOf(cachePath(root, name), listFiles(cachePath(root, name)))).join('\n');
}

/** All that the evidence decides, or is decided by. */
function evidenceIn({ report }: SitePlan): string {
  return hashOf(JSON.stringify([report.claims, report.fixtures]));
}

function awaitsResults({ report: { claims, fixtures } }: SitePlan): boolean {
  const trials = [...fixtures, ...claims.flatMap(({ tests }) => tests)];
  return (
    trials.some(({ outcome }) => outcome === 'not-run' || outcome === 'stale') ||
    claims.some(({ status, proof }) => status === 'executed' && !proof)
  );
}

/** A project's built site, and what it was last built from. */
class LiveSite {
  private shown = '';
  evidence = '';
  results = '';

  constructor(
    readonly root: string,
    readonly folder: string,
    private readonly base: string,
  ) {}

  /** Builds only if a page would change. The notice that more evidence is to come is not worth a build to put up. */
  async update(interim: boolean): Promise<'built' | 'unchanged' | 'failed'> {
    this.results = stampResults(this.root);
    const plan = await planSite(this.root);
    const { audits, claims } = plan.report;
    const anchored = claims.flatMap(({ anchors }) => anchors);
    const read = [...plan.linkedFiles, ...[...audits, ...anchored].map(({ file }) => file)];
    const pages = hashOf(JSON.stringify(plan) + stampOf(this.root, [...new Set(read)]));
    const waits = interim && awaitsResults(plan);
    this.evidence = evidenceIn(plan);
    if (this.shown === pages || (waits && this.shown === `${pages} interim`)) return 'unchanged';
    if (!(await buildForeignSite({ ...plan, interim: waits }, this.folder, this.base))) return 'failed';
    this.shown = waits ? `${pages} interim` : pages;
    return 'built';
  }
}

async function update(site: LiveSite, interim: boolean): Promise<void> {
  const outcome = await site.update(interim);
  if (outcome === 'failed') console.error('The site could not be built again, so the last build is still served.');
  if (outcome === 'built') console.log('  The site is updated: reload the page');
}

async function runEvidence(site: LiveSite, isFirst: boolean): Promise<void> {
  const log = cachePath(site.root, 'evidence.log');
  const run = (step: EvidenceStep): Promise<void> =>
    runQuietly({ ...step, args: [...step.args, '--root', site.root] }, log);
  announce(
    isFirst
      ? 'Running the evidence in the background; until then, the site shows it as not run or stale'
      : 'The project has changed; running the evidence again',
  );
  rmSync(log, { force: true });
  await run(TESTS);
  await update(site, isFirst);
  await run(PROOF);
  await update(site, false);
  announce('Done: reload the page to see all the evidence');
}

async function keepUpToDate(site: LiveSite): Promise<never> {
  let saved = false;
  let echoes = 0;
  const attempt = (work: Promise<unknown>): Promise<unknown> =>
    work.catch((error: Error) => console.error(`${error.message}\nThe last build is still served.`));
  const react = async (wasSaved: boolean): Promise<void> => {
    const plan = await planSite(site.root);
    const isDue = wasSaved && echoes < MOST_ECHOES && (awaitsResults(plan) || evidenceIn(plan) !== site.evidence);
    await (isDue ? runEvidence(site, false) : update(site, false));
    echoes = isDue && saved ? echoes + 1 : 0;
  };
  await attempt(watchProject(site.root, async (files) => void (saved ||= files.length > 0)));
  await attempt(runEvidence(site, true));
  for (;;) {
    await pause(POLL_MS);
    if (!saved && stampResults(site.root) === site.results) continue;
    const wasSaved = saved;
    saved = false;
    site.results = stampResults(site.root);
    await attempt(react(wasSaved));
  }
}

export async function serveForeignSite(
  root: string,
  base: string,
  serve: (dist: string) => Promise<void>,
): Promise<void> {
  const site = new LiveSite(root, mkdtempSync(join(tmpdir(), 'dune-audit-served-')), base);
  process.once('exit', () => rmSync(site.folder, { recursive: true, force: true }));
  announce('Building the site');
  if ((await site.update(true)) === 'failed') stop('The site could not be built; the cause is above.');
  await serve(site.folder);
  void keepUpToDate(site);
}
