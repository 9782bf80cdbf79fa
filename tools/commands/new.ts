import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { Option, type Command } from 'commander';
import type { HistoryRequest } from '../authoring/add-history.ts';
import type { SourceRequest } from '../authoring/add-source.ts';
import { append, planAddition } from '../authoring/append.ts';
import { requireFreeId, requireSlug, titleOf } from '../authoring/requests.ts';
import type { Project } from '../catalog/project.ts';
import { today } from '../catalog/today.ts';
import { AUDIT_KINDS, PRIORITIES, SOURCE_KINDS, type AuditKind } from '../report/vocabulary.ts';
import { printJson } from '../terminal.ts';
import { UsageError, findRoot, jsonOption, rootOption, type ProjectOptions } from './options.ts';

const HELP = `
By itself it writes audits/<slug>/index.mdx, dated today, with one claim, and a fixture that plays.
A project of another game, which has an audits/project.yaml, gets no fixture.
--follow-up and --finding add to the end of an audit that exists, and --source-kind to the end of
audits/sources.yaml. All of it passes "check", and is there to be rewritten. Nothing is ever overwritten.

Examples:
  dune-audit new storm-losses
  dune-audit new storm-losses --title "Losses to the storm" --topic Storm --claim storm.losses
  dune-audit new second-faq --source-kind faq --date 2026-11
  dune-audit new battle --follow-up second-faq --source second-faq --supersedes battle.tie --claim battle.tie.defender
  dune-audit new battle --finding aggressor-wins-ties --claim battle.tie.defender --priority high`;

interface NewOptions extends ProjectOptions, HistoryRequest, Partial<SourceRequest> {
  topic?: string;
  kind?: AuditKind;
}

type Key = keyof NewOptions;

/** Options that mean something only beside another. */
const NEEDS: [Key, Key][] = [
  ['reason', 'followUp'],
  ['source', 'followUp'],
  ['supersedes', 'followUp'],
  ['priority', 'finding'],
  ['date', 'sourceKind'],
  ['url', 'sourceKind'],
];

function flagOf(key: string): string {
  return `--${key.replace(/[A-Z]/, (letter) => `-${letter.toLowerCase()}`)}`;
}

function checkCall(options: NewOptions): void {
  for (const [key, value] of Object.entries(options))
    if (typeof value === 'string' && !value.trim()) throw new UsageError(`${flagOf(key)} cannot be empty.`);
  for (const [key, needed] of NEEDS)
    if (key in options && !(needed in options)) throw new UsageError(`${flagOf(key)} goes with ${flagOf(needed)}.`);
}

function oneLine(text: string): string {
  return text.trim().replace(/\s+/g, ' ');
}

async function newAudit(project: Project, slug: string, options: NewOptions): Promise<void> {
  const { scaffold } = await import('../authoring/scaffold.ts');
  const { root } = project;
  requireSlug(slug, 'a slug');
  if (slug === 'dist') throw new UsageError('"dist" cannot be a slug, since no folder of that name is read.');
  if (existsSync(join(root, 'audits', slug)))
    throw new UsageError(`audits/${slug} exists already. To add to it, give --follow-up or --finding.`);
  const { title = titleOf(slug), topic = 'Drafts', kind = 'source', claim = `${slug}.first-rule` } = options;
  requireFreeId(claim, project);

  const date = today();
  const hasFixture = !existsSync(join(root, 'audits/project.yaml'));
  const files = scaffold({ slug, claim, title, date, kind, topic }, hasFixture);
  append(
    root,
    Object.entries(files).map(([file, text]) => planAddition(root, file, text)),
  );
  if (options.json) return printJson({ slug, date, claim, files: Object.keys(files) });
  for (const file of Object.keys(files)) console.log(`Wrote ${file}`);
  if (!hasFixture)
    return console.log(`\nState the rule. Then write "@rule ${claim}" above its code, and in its test's title.`);
  console.log(`\nState the rule, stage it in the fixture, and tag its code with /** @rule ${claim} */.`);
  console.log(`Then run "dune-audit test --audit ${slug}", or read /audits/${slug}/ under "npm run dev".`);
}

async function newHistory(project: Project, name: string, options: NewOptions): Promise<void> {
  const { planHistory } = await import('../authoring/add-history.ts');
  const { followUp = null, finding = null, supersedes } = options;
  const date = today();
  const { slug, additions, claim, stillCiting } = planHistory(project, name, options, date);
  append(project.root, additions);
  const files = additions.map(({ file }) => file);
  if (options.json) return printJson({ slug, date, followUp, finding, claim, files, stillCiting });

  const [audit, probe] = files;
  if (followUp) console.log(`Added the follow-up "${followUp}" to ${audit}`);
  if (finding) {
    console.log(`Added the finding "${finding}" to ${audit}\nWrote ${probe}, which lists "${claim}"`);
    console.log('\nStage the fault in the probe, expect the right result, and remove "recorded".');
    console.log(`Then "dune-audit run ${probe}" prints what to write in "fails".`);
  }
  if (!supersedes) return;
  if (stillCiting.length === 0) return console.log(`\nNo code, test, fixture or patch cites "${supersedes}".`);
  console.log(`\nThese still cite "${supersedes}". "check" fails until each cites "${claim}" or is removed:`);
  for (const { file, line } of stillCiting) console.log(`  ${file}:${line}`);
}

async function newSource(project: Project, id: string, options: NewOptions & SourceRequest): Promise<void> {
  const addition = (await import('../authoring/add-source.ts')).planSource(project, id, options);
  append(project.root, [addition]);
  if (options.json) return printJson({ source: id, files: [addition.file] });
  console.log(`Added the source "${id}" to ${addition.file}`);
  console.log('\nWrite its "scope". It is marked as read first-hand: change "read" if you know it only by report.');
}

async function create(name: string, given: NewOptions): Promise<void> {
  checkCall(given);
  const project = await (await import('../catalog/project.ts')).loadProject(findRoot(given.root));
  const { sourceKind, followUp, finding } = given;
  if (sourceKind) return newSource(project, name, { ...given, sourceKind });
  return (followUp || finding ? newHistory : newAudit)(project, name, given);
}

export function addNew(program: Command): void {
  const additions = ['followUp', 'finding', 'sourceKind'];
  program
    .command('new')
    .description('start an audit, a follow-up, a finding or a source')
    .argument('<slug>', "the audit's folder and address, such as storm-losses; or the new source's id")
    .option('--title <text>', 'its title (default: from the slug or id)', oneLine)
    .option('--claim <id>', "a new claim's id (default: <slug>.first-rule); for a finding alone, the claim at fault")
    .addOption(rootOption())
    .addOption(jsonOption())
    .optionsGroup('An audit:')
    .addOption(
      new Option('--topic <text>', 'its group in the index and the sidebar (default: Drafts)').conflicts(additions),
    )
    .addOption(
      new Option('--kind <kind>', 'what it is about (default: source)').choices(AUDIT_KINDS).conflicts(additions),
    )
    .optionsGroup('A follow-up:')
    .option('--follow-up <id>', 'add one to the audit, dated today')
    .option('--reason <text>', 'why it was written', oneLine)
    .option('--source <id>', 'the source that prompted it')
    .option('--supersedes <claim>', 'the claim that its new one replaces')
    .optionsGroup('A finding:')
    .option('--finding <id>', 'add one to the audit, with a probe; with --follow-up, inside that')
    .addOption(new Option('--priority <priority>', 'how much it matters (default: medium)').choices(PRIORITIES))
    .optionsGroup('A source:')
    .addOption(
      new Option('--source-kind <kind>', 'add a source of this kind')
        .choices(SOURCE_KINDS)
        .conflicts(['followUp', 'finding', 'claim']),
    )
    .option('--date <date>', 'when it spoke: a day, a month or a year')
    .option('--url <url>', 'its address')
    .addHelpText('after', HELP)
    .action(create);
}
