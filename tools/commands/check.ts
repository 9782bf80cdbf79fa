import type { Command } from 'commander';
import { counted, formatProblem, paint, printJson } from '../terminal.ts';
import { findAudit, findRoot, jsonOption, rootOption, type ProjectOptions } from './options.ts';

const HELP = `
Finds unknown and duplicate ids, missing fixtures and sources, printed claims with no
source, fixtures with no expectation, and anything that does not parse. It plays nothing.

Examples:
  dune-audit check
  dune-audit check --audit battle-plans`;

async function check(options: ProjectOptions): Promise<void> {
  const { loadProject } = await import('../catalog/project.ts');
  const { findProblems } = await import('../catalog/problems.ts');
  const project = await loadProject(findRoot(options.root));
  const folder = options.audit === undefined ? '' : `audits/${findAudit(options.audit, project.files)}/`;
  const within = <T extends { file: string }>(items: readonly T[]): T[] =>
    items.filter(({ file }) => file.startsWith(folder));
  const all = findProblems(project);
  const problems = within(all);
  const counts = {
    audits: within(project.audits).length,
    claims: within(project.claims).length,
    fixtures: within(project.fixtures).length,
  };
  process.exitCode = problems.length > 0 ? 1 : 0;
  if (options.json) return printJson({ ok: problems.length === 0, ...counts, problems });

  for (const problem of problems) console.log(formatProblem(problem));
  const verdict =
    problems.length > 0 ? paint('red', `\n${counted(problems.length, 'problem')}`) : paint('green', 'No problems');
  const read = `${counted(counts.audits, 'audit')}, ${counted(counts.claims, 'claim')} and ${counted(counts.fixtures, 'fixture')}`;
  const elsewhere = all.length > problems.length ? ` (${all.length - problems.length} elsewhere)` : '';
  console.log(`${verdict} in ${read}${elsewhere}.`);
}

export function addCheck(program: Command): void {
  program
    .command('check')
    .description('check that audits, sources, fixtures and anchors fit together')
    .addOption(rootOption())
    .option('--audit <slug>', "only the problems in this audit's folder")
    .addOption(jsonOption())
    .addHelpText('after', HELP)
    .action(check);
}
