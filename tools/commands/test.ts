import { resolve } from 'node:path';
import { InvalidArgumentError, Option, type Command } from 'commander';
import type { ScannedFile } from '../anchors/scan.ts';
import type { Mention } from '../catalog/ids.ts';
import type { Project } from '../catalog/project.ts';
import { Freshness, withoutEngine } from '../evidence/freshness.ts';
import { failuresOf, readResult } from '../evidence/results.ts';
import { evidenceFiles, testsWithClaims } from '../evidence/selection.ts';
import type { Shard } from '../evidence/shards.ts';
import { relativePath } from '../files.ts';
import { counted } from '../terminal.ts';
import { UsageError, findAudit, findRoot, rootOption, type ProjectOptions } from './options.ts';

const HELP = `
Runs fixtures, their lenses and the tests that name claims, noting which anchors
each one enters, and stores the results for "report" and the site. Other results are kept.
In another project it runs Vitest and node:test; any other runner's results come in by --junit.
Browser tests need the built site, so "npm test" runs those.

Examples:
  dune-audit test
  dune-audit test --audit battle-plans    then lists that audit's claims
  dune-audit test tests/engine --force
  dune-audit test --shard 2/3             a third of the files: see "merge"
  dune-audit test --junit report.xml      runs nothing, and gives "tested" at most`;

export function parseShard(text: string): Shard {
  const [, index, count] = /^(\d+)\/(\d+)$/.exec(text.trim())?.map(Number) ?? [];
  if (!(index >= 1 && index <= count)) throw new InvalidArgumentError('Give K/N, with K from 1 to N, such as 2/3.');
  return { index, count };
}

/** Whatever lies in an audit's folder or shows one of its claims, or computes its claims and so might. */
function bearingOn(slug: string, { root, fixtures, code, claimsByName }: Project, freshness: Freshness): Set<string> {
  const isOurs = (id: string): boolean => claimsByName.get(id)?.audit === slug;
  const mentioned = ({ claimMentions }: { claimMentions: Mention[] }): string[] => claimMentions.map(({ id }) => id);
  const computed = ({ file, computedClaims }: ScannedFile): boolean => {
    if (!computedClaims) return false;
    const stored = readResult(root, file);
    if (!stored || stored.error || freshness.changed(withoutEngine(stored.inputs))) return true;
    return stored.tests.some(({ claims }) => Array.isArray(claims) && claims.some(isOurs));
  };
  const bearing = [
    ...fixtures.filter((each) => (each.fixture?.claims ?? mentioned(each)).some(isOurs)),
    ...code.filter((each) => mentioned(each).some(isOurs) || computed(each)),
    ...[...fixtures, ...code].filter(({ file }) => file.startsWith(`audits/${slug}/`)),
  ];
  return new Set(bearing.map(({ file }) => file));
}

function under(given: string, root: string, files: readonly string[]): string[] {
  const paths = [resolve(given), resolve(root, given)].map((path) => relativePath(root, path));
  const found = files.filter((file) => paths.some((path) => path === '' || `${file}/`.startsWith(`${path}/`)));
  if (found.length === 0)
    throw new UsageError(`"${given}" holds no fixture of an audit, and no test that names claims.`);
  return found;
}

function isSettled(root: string, freshness: Freshness, file: string): boolean {
  const stored = readResult(root, file);
  return !!stored && !stored.partial && !freshness.staleBy(stored) && failuresOf(file, stored).length === 0;
}

interface TestFlags extends Omit<ProjectOptions, 'audit'> {
  audit?: string[];
  force?: boolean;
  shard?: Shard;
  junit?: string[];
}

async function test(paths: string[], options: TestFlags): Promise<void> {
  const root = findRoot(options.root);
  const { loadProject } = await import('../catalog/project.ts');
  const [freshness, project] = await Promise.all([Freshness.of(root), loadProject(root)]);
  if (options.junit)
    return (await import('./test-junit.ts')).takeJUnit(project, freshness, [...paths, ...options.junit]);
  const slugs = [...new Set(options.audit?.map((given) => findAudit(given, project.files)))];
  const bearing = slugs.map((slug) => bearingOn(slug, project, freshness));
  const bears = (file: string): boolean => slugs.length === 0 || bearing.some((files) => files.has(file));
  const all = evidenceFiles(project).filter(bears);
  const left = testsWithClaims(project).filter((file) => bears(file) && !all.includes(file));
  if (left.length > 0) {
    const which = `${left[0]}${left.length > 1 ? ` and ${left.length - 1} more` : ''}`;
    console.error(`Not run, since only Vitest and node:test are: ${which}. Give their results with --junit FILE.`);
  }
  const named = paths.length > 0 ? [...new Set(paths.flatMap((path) => under(path, root, all)))] : all;
  const { shard } = options;
  const { inShard } = await import('../evidence/shards.ts');
  const chosen = shard ? named.filter((file) => inShard(file, shard)) : named;
  const { dueOf, inFull } = await import('../evidence/fixtures.ts');
  const parsed = new Map(project.fixtures.map((each) => [each.file, each]));
  const fixtures = chosen
    .flatMap((file) => parsed.get(file) ?? [])
    .flatMap((each) => (options.force ? inFull(each) : (dueOf(root, freshness, each) ?? [])));
  const tests = chosen.filter((file) => !parsed.has(file) && (options.force || !isSettled(root, freshness, file)));
  const due = fixtures.length + tests.length;
  console.log(`${counted(due, 'file')} to run; ${chosen.length - due} unchanged.`);
  if (due > 0) {
    const { passed, failed } = await (await import('../evidence/run.ts')).runDue(root, freshness, fixtures, tests);
    console.log(`${passed} passed, ${failed} failed`);
    process.exitCode = failed > 0 ? 1 : 0;
  }
  if (slugs.length === 0) return;
  const { buildReport } = await import('../report/build.ts');
  const { formatAudit } = await import('../report/text.ts');
  const report = await buildReport(root);
  console.log(slugs.map((slug) => formatAudit(report, slug)).join('\n\n'));
}

export function addTest(program: Command): void {
  program
    .command('test')
    .description('run the evidence that has changed, and store its results')
    .argument('[paths...]', 'only these files or folders')
    .addOption(rootOption())
    .option('--audit <slug>', 'only what bears on this audit; may be repeated', (slug, all: string[] = []) => [
      ...all,
      slug,
    ])
    .option('--force', 'run what has not changed too')
    .option('--shard <k/n>', 'only the k-th of n parts of the files', parseShard)
    .addOption(
      new Option('--junit <files...>', "store another runner's JUnit XML, and run nothing").conflicts([
        'audit',
        'force',
        'shard',
      ]),
    )
    .addHelpText('after', HELP)
    .action(test);
}
