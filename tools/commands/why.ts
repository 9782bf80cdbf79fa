import type { Command } from 'commander';
import { printJson } from '../terminal.ts';
import { findRoot, jsonOption, rootOption, type ProjectOptions } from './options.ts';

const HELP = `
Prints the claims whose anchors hold the line, the innermost first, and any that the line cites.
It also takes a line of an audit or a fixture. With no claim to show, it lists the nearest anchors.

Example:
  dune-audit why engine/phases/battle/resolve.ts:40`;

async function why(place: string, options: ProjectOptions): Promise<void> {
  const { buildReport } = await import('../report/build.ts');
  const { explain, findSpot, formatExplanation } = await import('../query/why.ts');
  const root = findRoot(options.root);
  const spot = findSpot(root, place);
  const explanation = explain(await buildReport(root), spot);
  if (options.json) return printJson(explanation);
  console.log(formatExplanation(explanation));
}

export function addWhy(program: Command): void {
  program
    .command('why')
    .description('show the claims behind a line of code')
    .argument('<file:line>', "from here, or from the project's root")
    .addOption(rootOption())
    .addOption(jsonOption())
    .addHelpText('after', HELP)
    .action(why);
}
