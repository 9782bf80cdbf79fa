import { Option, type Command } from 'commander';
import { printJson } from '../terminal.ts';
import { findRoot, jsonOption, rootOption, type ProjectOptions } from './options.ts';

const HELP = `
Compares your files, committed or not, with the commit where your work left BASE. Fixtures are
played on the engine of that commit and on yours. It exits with 0 whatever it finds.

Examples:
  dune-audit impact                                what you have not committed
  dune-audit impact origin/main --format markdown  a branch, for its pull request`;

async function impact(base: string, options: ProjectOptions & { format: string }): Promise<void> {
  const { findImpact } = await import('../impact/impact.ts');
  const { formatImpact, impactMarkdown } = await import('../impact/text.ts');
  const found = await findImpact(findRoot(options.root), base);
  if (options.json) return printJson(found);
  console.log(options.format === 'markdown' ? impactMarkdown(found) : formatImpact(found));
}

export function addImpact(program: Command): void {
  program
    .command('impact')
    .description('show the claims, fixtures and audits that a change touches')
    .argument('[base]', 'a branch, tag or commit', 'HEAD')
    .addOption(rootOption())
    .addOption(new Option('--format <format>', 'how to print it').choices(['text', 'markdown']).default('text'))
    .addOption(jsonOption().conflicts('format'))
    .addHelpText('after', HELP)
    .action(impact);
}
