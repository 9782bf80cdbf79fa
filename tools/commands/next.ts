import type { Command } from 'commander';
import { printJson } from '../terminal.ts';
import { UsageError, findAudit, findRoot, jsonOption, rootOption, type ProjectOptions } from './options.ts';

const HELP = `
Lists claims from the weakest evidence up, each with what to do: failing, stated, anchored, stale,
tested, executed, then those to review. Then it lists the engine's functions outside any anchor.
It reads the stored results, so run "dune-audit test" first.

Examples:
  dune-audit next
  dune-audit next --audit battle --limit all`;

async function next(options: ProjectOptions & { limit: string }): Promise<void> {
  if (!/^([1-9]\d*|all)$/.test(options.limit)) {
    throw new UsageError(`--limit "${options.limit}" is neither a whole number above 0 nor "all".`);
  }
  const { buildReport } = await import('../report/build.ts');
  const { agendaOf, formatAgenda, uncoveredCode } = await import('../query/next.ts');
  const { isOurs } = await import('../evidence/freshness.ts');
  const root = findRoot(options.root);
  const report = await buildReport(root);
  const files = report.claims.map(({ file }) => file);
  const slug = options.audit === undefined ? undefined : findAudit(options.audit, files);
  const claims = report.claims.filter(({ audit }) => !slug || audit === slug);
  const anchored = new Set(claims.flatMap(({ anchors }) => anchors.map(({ file }) => file)));
  const uncovered = (await uncoveredCode(root)).filter(({ file }) => !slug || anchored.has(file));
  const agenda = agendaOf(claims, uncovered, options.limit === 'all' ? Infinity : Number(options.limit), !isOurs(root));
  if (options.json) return printJson(agenda);
  console.log(formatAgenda(agenda));
}

export function addNext(program: Command): void {
  program
    .command('next')
    .description('list what most needs work: weak evidence, and code that no claim covers')
    .option('--limit <n>', 'how many of each to list, or "all"', '10')
    .option('--audit <slug>', "only this audit's claims, and the files that hold their anchors")
    .addOption(rootOption())
    .addOption(jsonOption())
    .addHelpText('after', HELP)
    .action(next);
}
