import { resolve } from 'node:path';
import type { Command } from 'commander';
import { PACKAGE_ROOT, cachePath, relativePath } from '../files.ts';
import { VARIABLES, readSettings } from '../server/settings.ts';
import { counted, formatProblem, printJson } from '../terminal.ts';
import { UsageError, findRoot, jsonOption, rootOption, type ProjectOptions } from './options.ts';
import { withSettings } from './serve.ts';

const HELP = `
Builds the project's static site from the stored results. It runs no tests: run "test" and "prove" first.
--out takes a new or empty folder, or one that an earlier build wrote. Files that you add to it are kept.

Examples:
  dune-audit build
  dune-audit build --root ../my-engine --out public --base /my-engine`;

interface BuildOptions extends ProjectOptions {
  out?: string;
  base?: string;
}

const MOST_PROBLEMS = 5;

async function buildOurs(out: string | undefined, base: string): Promise<string | undefined> {
  const { DIST, updateSite } = await import('../scripts/site-build.ts');
  const { publish, requireOutFolder } = await import('../foreign-site/out.ts');
  const copy = out === DIST ? undefined : out;
  if (copy) requireOutFolder(copy);
  process.env.DUNE_AUDIT_BASE = base || '/';
  process.chdir(PACKAGE_ROOT);
  if ((await updateSite({})) === 'failed') return undefined;
  if (copy) publish(DIST, copy);
  return copy ?? DIST;
}

async function buildTheirs(root: string, out: string, base: string): Promise<string | undefined> {
  const { requireOutFolder } = await import('../foreign-site/out.ts');
  requireOutFolder(out);
  const { planSite } = await import('../foreign-site/plan.ts');
  const { buildForeignSite } = await import('../foreign-site/build.ts');
  const plan = await planSite(root);
  const { audits, claims, problems } = plan.report;
  for (const problem of problems.slice(0, MOST_PROBLEMS)) console.error(formatProblem(problem));
  if (problems.length > 0) console.error(`${counted(problems.length, 'problem')} in all: see "npx dune-audit check".`);
  if (claims.some(({ tests }) => tests.some(({ outcome }) => outcome === 'not-run' || outcome === 'stale')))
    console.error('Some tests have no current result, and the site will say so. "npx dune-audit test" runs them.');
  console.error(`Building ${plan.title}: ${counted(audits.length, 'audit')}, ${counted(claims.length, 'claim')}`);
  return (await buildForeignSite(plan, out, base)) ? out : undefined;
}

async function build({ root: given, out: named, json, ...flags }: BuildOptions): Promise<void> {
  const root = findRoot(given);
  const { base } = readSettings({ [VARIABLES.base]: process.env[VARIABLES.base] }, flags);
  if (named === '') throw new UsageError('--out must name a folder.');
  const wanted = named && resolve(named);
  if (wanted && /^(audits(\/|$)|$)/.test(relativePath(root, wanted)))
    throw new UsageError(`--out ${wanted} would mix the site with the project's sources. Name another folder.`);
  // Leaving by `exit` stops the compiler, and clears its folder.
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => process.exit(1));
  const { isOurs } = await import('../evidence/freshness.ts');
  const out = await (isOurs(root)
    ? buildOurs(wanted, base)
    : buildTheirs(root, wanted ?? cachePath(root, 'site'), base));
  if (json) printJson({ ok: out !== undefined, out: out ?? null });
  else if (out) console.log(`The site is in ${out}`);
  if (!out) console.error('The site could not be built; the cause is above.');
  process.exitCode = out ? 0 : 1;
}

export function addBuild(program: Command): void {
  program
    .command('build')
    .description("build the project's site from the stored results")
    .addOption(rootOption())
    .option('--out <dir>', "where to put it (default: the project's .cache/site; dune-audit's own goes to site/dist)")
    .option('--base <path>', `the path that it will be served under (${VARIABLES.base}; default: /)`)
    .addOption(jsonOption())
    .addHelpText('after', HELP)
    .action((options: BuildOptions) => withSettings(() => build(options)));
}
