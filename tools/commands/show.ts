import type { Command } from 'commander';
import { isRoughDate } from '../report/as-of.ts';
import { printJson } from '../terminal.ts';
import { UsageError, findRoot, jsonOption, rootOption, type ProjectOptions } from './options.ts';

const HELP = `
Prints what the claim says, on whose word, and its evidence from the stored results.
--as-of goes by the dates of its readings and sources, and says so where they have none.

Examples:
  dune-audit show battle.tie
  dune-audit show battle.tie --as-of 2020-06`;

async function show(name: string, { root, asOf, json }: ProjectOptions & { asOf?: string }): Promise<void> {
  if (asOf !== undefined && !isRoughDate(asOf)) {
    throw new UsageError(`--as-of "${asOf}" is not a date such as 2020, 2020-11 or 2020-11-05.`);
  }
  const { buildReport } = await import('../report/build.ts');
  const { findClaim } = await import('../query/find.ts');
  const { formatShown, showClaim } = await import('../query/show.ts');
  const report = await buildReport(findRoot(root));
  const shown = showClaim(report, findClaim(report, name), asOf);
  if (json) return printJson(shown);
  console.log(formatShown(shown));
}

export function addShow(program: Command): void {
  program
    .command('show')
    .description('show one claim: its text, sources and evidence')
    .argument('<claim>', 'an id or an alias')
    .option('--as-of <date>', 'as it stood at the end of that day, month or year')
    .addOption(rootOption())
    .addOption(jsonOption())
    .addHelpText('after', HELP)
    .action(show);
}
