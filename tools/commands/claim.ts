import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Option, type Command } from 'commander';
import { requireFreeId } from '../authoring/requests.ts';
import { SOURCES_FILE } from '../catalog/ids.ts';
import { suggest } from '../catalog/suggest.ts';
import type { Claim } from '../report/types.ts';
import { BASES, idsOf } from '../report/vocabulary.ts';
import { printJson } from '../terminal.ts';
import {
  UsageError,
  findAudit,
  findRoot,
  jsonOption,
  requireWritable,
  rootOption,
  type ProjectOptions,
} from './options.ts';

const HELP = `
Puts a <Claim> around one paragraph or list item of an audit, and leaves its words as they are.

Examples:
  dune-audit claim battle "the aggressor wins ties" --id battle.tie --basis policy
  dune-audit claim battle 42 --id battle.tie --basis printed --source rulebook#12`;

interface ClaimOptions extends ProjectOptions, Pick<Claim, 'id' | 'basis'> {
  source?: string[];
}

async function makeClaim(name: string, paragraph: string, options: ClaimOptions): Promise<void> {
  const project = await (await import('../catalog/project.ts')).loadProject(findRoot(options.root));
  const { root, files, sources: listed } = project;
  const { id, basis, source: sources = [] } = options;
  const audit = findAudit(name, files);
  const file = `audits/${audit}/index.mdx`;
  if (!files.includes(file)) throw new UsageError(`There is no ${file}.`);
  requireFreeId(id, project);
  if ((basis === 'printed' || basis === 'faq') && sources.length === 0)
    throw new UsageError(`A ${basis} claim must cite a source. Give --source ID, or ID#page.`);
  if (basis === 'unresolved')
    throw new UsageError(
      'An unresolved claim needs its readings. Give another basis, and change it when you add them.',
    );
  const unknown = sources.map((each) => each.split('#')[0]).find((each) => !listed.ids.includes(each.toLowerCase()));
  if (unknown !== undefined) {
    const advice = `Add it to ${SOURCES_FILE}: dune-audit new ${unknown} --source-kind KIND`;
    throw new UsageError(`There is no source "${unknown}". ${suggest(unknown, listed.ids, advice)}`);
  }

  const { planClaim } = await import('../authoring/make-claim.ts');
  const { text, claim } = planClaim(file, readFileSync(join(root, file), 'utf8'), paragraph, { id, basis, sources });
  requireWritable(root, file);
  writeFileSync(join(root, file), text);
  if (options.json) return printJson({ id, basis, audit, file, line: claim.line, text: claim.text });
  console.log(`${file}:${claim.line} is now the claim "${id}":\n  ${claim.text}`);
  console.log(`\nTag its code with /** @rule ${id} */, and put "@rule ${id}" in the title of its test.`);
}

export function addClaim(program: Command): void {
  program
    .command('claim')
    .description('turn a paragraph of an audit into a claim')
    .argument('<audit>', "the audit's slug")
    .argument('<paragraph>', 'some of its words, or its line in index.mdx')
    .requiredOption('--id <id>', "the claim's id, such as battle.tie")
    .addOption(new Option('--basis <basis>', 'on whose word it stands').choices(idsOf(BASES)).makeOptionMandatory())
    .option('--source <id>', 'a source that it cites, as ID or ID#page; may be repeated', (one, all: string[] = []) => [
      ...all,
      one,
    ])
    .addOption(rootOption())
    .addOption(jsonOption())
    .addHelpText('after', HELP)
    .action(makeClaim);
}
