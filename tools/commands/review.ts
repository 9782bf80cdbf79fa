import type { Command } from 'commander';
import type { ClaimReport } from '../report/types.ts';
import { counted, formatProblem, paint, printJson } from '../terminal.ts';
import { UsageError, findAudit, findRoot, jsonOption, rootOption, type ProjectOptions } from './options.ts';

const HELP = `
A review says that someone read a claim beside its code and found that they agree. It is kept in
audits/review.lock, and lapses when the text or an anchor changes. Only --reason records one.

Examples:
  dune-audit review             the claims that have changed since their review
  dune-audit review battle.tie  its text and the change, together
  dune-audit review battle.tie --reason "The new comparison still favours the aggressor."`;

type Options = ProjectOptions & { reason?: string };

function checkCall(names: readonly string[], { reason, audit }: Options): void {
  if (reason?.trim() === '') throw new UsageError('--reason is empty. Say what you checked.');
  if (reason !== undefined && names.length === 0) throw new UsageError('Name each claim that you have reviewed.');
  if (audit !== undefined && names.length > 0) throw new UsageError('Give claims or --audit, but not both.');
}

async function record(root: string, claims: readonly ClaimReport[], date: string, reason: string): Promise<void> {
  const { snapshotOf } = await import('../review/snapshot.ts');
  const { readLock, writeLock } = await import('../review/lock.ts');
  const { entries, problems } = readLock(root);
  if (problems.length > 0) {
    throw new UsageError(`Nothing was recorded: the lock is damaged.\n${problems.map(formatProblem).join('\n')}`);
  }
  for (const claim of claims) {
    for (const alias of claim.aliases) entries.delete(alias);
    entries.set(claim.id, { claim: claim.id, date, reason, ...snapshotOf(claim, claim.anchors) });
  }
  writeLock(root, entries.values());
}

async function review(names: string[], options: Options): Promise<void> {
  checkCall(names, options);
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
  const recorded = options.reason === undefined ? null : { date: today, reason: options.reason.trim() };
  if (recorded) await record(root, claims, recorded.date, recorded.reason);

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
  console.log([...claims.map(formatForReview), outcome].join('\n\n'));
}

export function addReview(program: Command): void {
  program
    .command('review')
    .description('read a claim beside what has changed, and record the review')
    .argument('[claims...]', 'ids or aliases; with none, list what needs review')
    .option('--reason <text>', "what you checked; records the review with today's date")
    .option('--audit <slug>', "list this audit's claims, those never reviewed included")
    .addOption(rootOption())
    .addOption(jsonOption())
    .addHelpText('after', HELP)
    .action(review);
}
