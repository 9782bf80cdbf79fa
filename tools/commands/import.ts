import type { Command } from 'commander';
import type { ImportOptions } from '../import/document.ts';
import type { ImportResult } from '../import/import.ts';
import { counted, paint, printJson } from '../terminal.ts';
import { findRoot, jsonOption, rootOption, type ProjectOptions } from './options.ts';

const HELP = `
Each file becomes audits/<slug>/index.mdx, with its words as they are and no claims. Links between the
files are mended, and names of files and symbols become links; those that lead nowhere are listed.
Run it again at any time: a page's edits are merged with its source's changes, or the file is refused.

Examples:
  dune-audit import docs --root .
  dune-audit import docs/BATTLE.md docs/STORM.md
  dune-audit claim battle "wins ties" --id battle.tie --basis policy`;

function print({ pages, refused, unresolved }: ImportResult): void {
  for (const { source, file, status, date } of pages) {
    if (status !== 'unchanged') console.log(`${status.padEnd(8)} ${file} from ${source} (${date ?? 'undated'})`);
  }
  if (unresolved.length > 0) console.log('\nThese do not resolve, and keep their words:');
  for (const { source, line, kind, target, reason } of unresolved)
    console.log(`  ${source}:${line}: ${target} ${paint('dim', `(${kind}, ${reason})`)}`);
  for (const { source, reason } of refused) console.error(`${paint('red', 'refused')} ${source}: ${reason}`);

  const statuses = [...pages.map(({ status }) => status), ...refused.map(() => 'refused')];
  const counts = [...new Set(statuses)].map((one) => `${statuses.filter((other) => other === one).length} ${one}`);
  const names = counted(unresolved.length, 'unresolved name');
  console.log(`\n${counted(statuses.length, 'file')}: ${counts.join(', ')}. ${names}.`);
  const created = pages.find(({ status }) => status === 'created');
  if (!created) return;
  console.log('A new page has no claims yet. To make one of a paragraph:');
  console.log(`  dune-audit claim ${created.slug} "some of its words" --id topic.rule --basis BASIS`);
}

async function run(paths: string[], options: ProjectOptions & ImportOptions): Promise<void> {
  const root = findRoot(options.root);
  const result = await (await import('../import/import.ts')).importFiles(root, paths, options);
  process.exitCode = result.ok ? 0 : 1;
  if (options.json) printJson(result);
  else print(result);
}

export function addImport(program: Command): void {
  program
    .command('import')
    .description('turn Markdown audits into pages')
    .argument('<files...>', 'Markdown files, or folders of them')
    .option('--keep-edits', "where a page's edit and its source's change clash, keep the edit and go on")
    .option('--relink', 'look up every link into the code again, as after it has moved')
    .addOption(rootOption())
    .addOption(jsonOption())
    .addHelpText('after', HELP)
    .action(run);
}
