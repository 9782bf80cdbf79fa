import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Command } from 'commander';
import { counted, paint, printJson } from '../terminal.ts';
import { findRoot, jsonOption, requireWritable, rootOption, type ProjectOptions } from './options.ts';

const HELP = `
Rewrites the claim, its @rule tags, fixtures, tests, the strings that cite it and the links to
it. The old id becomes an alias, so it and its address go on working. To undo, rename it back.

Examples:
  dune-audit rename battle.tie battle.aggressor-wins-ties --dry-run
  dune-audit rename battle.tie battle.aggressor-wins-ties`;

async function rename(from: string, to: string, options: ProjectOptions & { dryRun?: boolean }): Promise<void> {
  const project = await (await import('../catalog/project.ts')).loadProject(findRoot(options.root));
  const rewrites = (await import('../authoring/rename.ts')).planRename(project, from, to);
  const { dryRun = false } = options;
  if (!dryRun) {
    for (const { file } of rewrites) requireWritable(project.root, file);
    for (const { file, text } of rewrites) writeFileSync(join(project.root, file), text);
  }

  const changes = rewrites.flatMap(({ file, lines }) => lines.map((line) => ({ file, ...line })));
  if (options.json) return printJson({ from, to, dryRun, changes });
  for (const { file, line, before, after } of changes)
    console.log(
      `${paint('bold', `${file}:${line}`)}\n  ${paint('red', `- ${before}`)}\n  ${paint('green', `+ ${after}`)}`,
    );
  const extent = `${counted(changes.length, 'line')} in ${counted(rewrites.length, 'file')}`;
  console.log(
    dryRun ? `\nWould change ${extent}. Nothing was written.` : `\nChanged ${extent}. "${from}" is now an alias.`,
  );
}

export function addRename(program: Command): void {
  program
    .command('rename')
    .description("change a claim's id everywhere, keeping the old one as an alias")
    .argument('<from>', "the claim's id")
    .argument('<to>', 'its new id')
    .option('-n, --dry-run', 'show the changes, and write nothing')
    .addOption(rootOption())
    .addOption(jsonOption())
    .addHelpText('after', HELP)
    .action(rename);
}
