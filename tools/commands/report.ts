import type { Command } from 'commander';
import { printJson } from '../terminal.ts';
import { findAudit, findRoot, jsonOption, rootOption, type ProjectOptions } from './options.ts';

const HELP = `
Reads the results that "dune-audit test" or "npm test" stored; it runs no tests itself.

Examples:
  dune-audit report                       a row for each audit
  dune-audit report --audit battle-plans  a row for each claim, with the reason
  dune-audit report --json                everything that the site shows`;

async function report(options: ProjectOptions): Promise<void> {
  const { buildReport } = await import('../report/build.ts');
  const { formatAudit, formatOverview } = await import('../report/text.ts');
  const built = await buildReport(findRoot(options.root));
  if (options.json) return printJson(built);
  const files = [...built.audits, ...built.claims].map(({ file }) => file);
  console.log(
    options.audit === undefined ? formatOverview(built) : formatAudit(built, findAudit(options.audit, files)),
  );
}

export function addReport(program: Command): void {
  program
    .command('report')
    .description('show the status of every claim')
    .addOption(rootOption())
    .option('--audit <slug>', "list this audit's claims")
    .addOption(jsonOption().conflicts('audit'))
    .addHelpText('after', HELP)
    .action(report);
}
