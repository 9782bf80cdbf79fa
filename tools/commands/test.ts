import { resolve } from 'node:path';
import { InvalidArgumentError, type Command } from 'commander';
import type { Project } from '../catalog/project.ts';
import { readResult } from '../evidence/results.ts';
import { evidenceFiles } from '../evidence/selection.ts';
import type { Shard } from '../evidence/shards.ts';
import { relativePath } from '../files.ts';
import { Snapshot } from '../snapshot.ts';
import { counted } from '../terminal.ts';
import { UsageError, findAudit, findRoot, rootOption, type ProjectOptions } from './options.ts';

const HELP = `
Runs fixtures, their lenses and the tests that name claims under Vitest, noting which anchors
each one enters, and stores the results for "report" and the site. Other results are kept.
Browser tests need the built site, so "npm test" runs those.

Examples:
  dune-audit test
  dune-audit test --audit battle-plans    then lists that audit's claims
  dune-audit test tests/engine --force
  dune-audit test --shard 2/3             a third of the files: see "merge"`;

export function parseShard(text: string): Shard {
  const [, index, count] = /^(\d+)\/(\d+)$/.exec(text.trim())?.map(Number) ?? [];
  if (!(index >= 1 && index <= count)) throw new InvalidArgumentError('Give K/N, with K from 1 to N, such as 2/3.');
  return { index, count };
}

/** Whatever lies in an audit's folder or names one of its claims, or computes its claims and so might. */
function bearingOn(slug: string, { root, fixtures, code, claimsByName }: Project, snapshot: Snapshot): Set<string> {
  const isOurs = (id: string): boolean => claimsByName.get(id)?.audit === slug;
  const naming = [...fixtures, ...code].filter(
    ({ file, claimMentions }) => file.startsWith(`audits/${slug}/`) || claimMentions.some(({ id }) => isOurs(id)),
  );
  const computing = code.filter(({ file, computedClaims }) => {
    if (!computedClaims) return false;
    const stored = readResult(root, file);
    if (!stored || stored.error || snapshot.changed(stored.inputs)) return true;
    return stored.tests.some(({ claims }) => Array.isArray(claims) && claims.some(isOurs));
  });
  return new Set([...naming, ...computing].map(({ file }) => file));
}

function under(given: string, root: string, files: readonly string[]): string[] {
  const paths = [resolve(given), resolve(root, given)].map((path) => relativePath(root, path));
  const found = files.filter((file) => paths.some((path) => path === '' || `${file}/`.startsWith(`${path}/`)));
  if (found.length === 0)
    throw new UsageError(`"${given}" holds no fixture of an audit, and no test that names claims.`);
  return found;
}

function isSettled(root: string, snapshot: Snapshot, file: string): boolean {
  const stored = readResult(root, file);
  if (!stored || stored.partial || stored.error || snapshot.changed(stored.inputs)) return false;
  return stored.tests.every(({ outcome }) => outcome !== 'failed');
}

async function test(paths: string[], options: ProjectOptions & { force?: boolean; shard?: Shard }): Promise<void> {
  const root = findRoot(options.root);
  const project = await (await import('../catalog/project.ts')).loadProject(root);
  const slug = options.audit === undefined ? undefined : findAudit(options.audit, project.files);
  const snapshot = new Snapshot(root);
  const bearing = slug === undefined ? undefined : bearingOn(slug, project, snapshot);
  const all = evidenceFiles(project).filter((file) => bearing?.has(file) ?? true);
  const named = paths.length > 0 ? [...new Set(paths.flatMap((path) => under(path, root, all)))] : all;
  const { shard } = options;
  const { inShard } = await import('../evidence/shards.ts');
  const chosen = shard ? named.filter((file) => inShard(file, shard)) : named;
  const due = chosen.filter((file) => options.force || !isSettled(root, snapshot, file));
  console.log(`${counted(due.length, 'file')} to run; ${chosen.length - due.length} unchanged.`);
  if (due.length > 0) {
    const { failed } = await (await import('../evidence/vitest.ts')).runVitest(root, due);
    process.exitCode = failed > 0 ? 1 : 0;
  }
  if (slug === undefined) return;
  const { buildReport } = await import('../report/build.ts');
  const { formatAudit } = await import('../report/text.ts');
  console.log(formatAudit(await buildReport(root), slug));
}

export function addTest(program: Command): void {
  program
    .command('test')
    .description('run the evidence that has changed, and store its results')
    .argument('[paths...]', 'only these files or folders')
    .addOption(rootOption())
    .option('--audit <slug>', 'only what bears on this audit')
    .option('--force', 'run what has not changed too')
    .option('--shard <k/n>', 'only the k-th of n parts of the files', parseShard)
    .addHelpText('after', HELP)
    .action(test);
}
