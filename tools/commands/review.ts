import type { Command } from 'commander';
import { readText } from '../files.ts';
import type { ClaimReport } from '../report/types.ts';
import { counted, formatProblem, paint, printJson } from '../terminal.ts';
import { UsageError, findAudit, findRoot, jsonOption, rootOption, type ProjectOptions } from './options.ts';

const HELP = `
A review says that someone read a claim beside its code and found that they agree. It is kept in
audits/review.lock, and lapses when the text or an anchor changes. Only a reason records one.

Examples:
  dune-audit review             the claims that have changed since their review
  dune-audit review battle.tie  its text and the change, together
  dune-audit review battle.tie --reason "The new comparison still favours the aggressor."
  dune-audit review --reasons read.yaml   records many: each line is "CLAIM: its reason"`;

type Options = ProjectOptions & { reason?: string; reasons?: string; byModel?: true };

function checkCall(names: readonly string[], { reason, reasons, byModel, audit }: Options): void {
  if (reasons !== undefined && (names.length > 0 || reason !== undefined || audit !== undefined))
    throw new UsageError('--reasons names its own claims: give no others, no --reason and no --audit.');
  if (byModel && (reason ?? reasons) === undefined) throw new UsageError('--by-model goes with --reason or --reasons.');
  if (reason?.trim() === '') throw new UsageError('--reason is empty. Say what you checked.');
  if (reason !== undefined && names.length === 0) throw new UsageError('Name each claim that you have reviewed.');
  if (audit !== undefined && names.length > 0) throw new UsageError('Give claims or --audit, but not both.');
}

async function readReasons(file: string): Promise<Record<string, string>> {
  const [{ parse }, z] = await Promise.all([import('yaml'), import('zod')]);
  try {
    return z.record(z.string(), z.string().trim().min(1)).parse(parse(readText(file)));
  } catch (error) {
    const cause = error instanceof z.ZodError ? z.prettifyError(error) : (error as Error).message;
    throw new UsageError(`Nothing was recorded: ${file} must give each claim's id a reason.\n${cause}`);
  }
}

async function record(
  root: string,
  read: readonly [ClaimReport, string][],
  date: string,
  byModel?: true,
): Promise<void> {
  const { snapshotOf } = await import('../review/snapshot.ts');
  const { readLock, writeLock } = await import('../review/lock.ts');
  const { entries, problems } = readLock(root);
  if (problems.length > 0) {
    throw new UsageError(`Nothing was recorded: the lock is damaged.\n${problems.map(formatProblem).join('\n')}`);
  }
  for (const [claim, reason] of read) {
    for (const alias of claim.aliases) entries.delete(alias);
    entries.set(claim.id, { claim: claim.id, date, reason, byModel, ...snapshotOf(claim, claim.anchors) });
  }
  writeLock(root, entries.values());
}

async function review(given: string[], options: Options): Promise<void> {
  checkCall(given, options);
  const reasons = options.reasons === undefined ? undefined : await readReasons(options.reasons);
  const names = reasons ? Object.keys(reasons) : given;
  if (reasons && names.length === 0) throw new UsageError(`${options.reasons} names no claim.`);
  const { buildReport } = await import('../report/build.ts');
  const { findClaim } = await import('../query/find.ts');
  const { formatForReview, formatQueue } = await import('../review/text.ts');
  const root = findRoot(options.root);
  const report = await buildReport(root);
  const files = report.claims.map(({ file }) => file);
  const slug = options.audit === undefined ? undefined : findAudit(options.audit, files);
  const claims =
    names.length > 0
      ? [...new Set(names.map((name) => findClaim(report, name)))]
      : report.claims.filter(({ audit }) => !slug || audit === slug);
  const today = new Date().toISOString().slice(0, 10);
  const reason = options.reason?.trim();
  const recorded = reasons || reason ? { date: today, reason: reason ?? null } : null;
  const read = names.map((name): [ClaimReport, string] => [findClaim(report, name), reasons?.[name] ?? reason ?? '']);
  if (recorded) await record(root, read, today, options.byModel);

  if (options.json) {
    const rows = claims.map(({ id, text, review, facets }) => ({ id, text, ...facets.documentation, review }));
    return printJson({ recorded, claims: rows });
  }
  if (names.length === 0) return console.log(formatQueue(claims, slug !== undefined));
  const outcome = recorded
    ? paint(
        'green',
        `Recorded the review of ${counted(claims.length, 'claim')} on ${today}. Commit audits/review.lock.`,
      )
    : 'Nothing was recorded. If text and code agree, add --reason "what you checked".';
  console.log([...(reasons ? [] : claims.map(formatForReview)), outcome].join('\n\n'));
}

export function addReview(program: Command): void {
  program
    .command('review')
    .description('read a claim beside what has changed, and record the review')
    .argument('[claims...]', 'ids or aliases; with none, list what needs review')
    .option('--reason <text>', "what you checked; records the review with today's date")
    .option('--reasons <file>', 'record many, from a YAML file that gives each claim its own reason')
    .option('--by-model', 'a language model did the reading: the site marks the review as model-labelled')
    .option('--audit <slug>', "list this audit's claims, those never reviewed included")
    .addOption(rootOption())
    .addOption(jsonOption())
    .addHelpText('after', HELP)
    .action(review);
}
