import { dateOfClaim, dateOfReading } from './as-of.ts';
import type { FindingReport, FollowUp } from './history.ts';
import type { AuditReport, ClaimReport, Reading, Report } from './types.ts';

export const CHANGE_KINDS = {
  'rule-overruled': 'Rule changed',
  'rule-added': 'Rule added',
  'reading-superseded': 'Reading changed',
  'reading-given': 'Reading given',
  'finding-fixed': 'Finding fixed',
  'finding-opened': 'Finding opened',
  'finding-elsewhere': 'Found in another engine',
  'follow-up': 'Follow-up',
  audit: 'Audit written',
} as const;
export type ChangeKind = keyof typeof CHANGE_KINDS;

/** One entry in the history of a project's rules. */
export interface AuditChange {
  /** Made of ids alone, so that it outlasts a rewording. */
  id: string;
  kind: ChangeKind;
  /** The title of an audit, a follow-up or a finding, or the words of a rule or a reading. */
  title: string;
  /** The question that a reading answers. */
  question: string | null;
  /** The words that it replaced. */
  before: string[];
  reason: string;
  /** A later rule or reading has replaced it in turn. */
  outdated: boolean;
  /** It links to this audit's page, at the anchor. */
  audit: string;
  anchor: string | null;
  claims: string[];
  finding: string | null;
  /** The day of writing. */
  written: string;
  /** When its sources spoke, if that is known. */
  said: string | null;
  sources: string[];
}

type History = Pick<Report, 'audits' | 'claims' | 'findings' | 'sources'>;

const PLAIN = { question: null, before: [], outdated: false, anchor: null, finding: null, said: null, sources: [] };

/** It was found in another engine, and this one is not known to have had the fault. */
export function isFromElsewhere({ foundIn, fails }: Pick<FindingReport, 'foundIn' | 'fails'>): boolean {
  return foundIn !== null && fails.length === 0;
}

function followUpsOf(slug: string, { audits }: History): FollowUp[] {
  return audits.find((audit) => audit.slug === slug)?.followUps ?? [];
}

function ofAudit({ slug, title, summary, date, claims }: AuditReport, report: History): AuditChange[] {
  if (date === null) return [];
  const first = report.claims.filter(({ id, followUp }) => followUp === null && claims.includes(id));
  const ids = first.map(({ id }) => id);
  return [
    { ...PLAIN, id: `audit/${slug}`, kind: 'audit', title, reason: summary, audit: slug, claims: ids, written: date },
  ];
}

function ofRule(claim: ClaimReport, report: History): AuditChange[] {
  const earlier = report.claims.filter(({ id, aliases }) =>
    claim.supersedes.some((name) => name === id || aliases.includes(name)),
  );
  if (claim.followUp === null && earlier.length === 0) return [];
  const audit = report.audits.find(({ slug }) => slug === claim.audit);
  const source = audit?.followUps.find(({ id }) => id === claim.followUp)?.source;
  return [
    {
      ...PLAIN,
      id: `rule/${claim.id}`,
      kind: earlier.length > 0 ? 'rule-overruled' : 'rule-added',
      title: claim.text,
      before: earlier.map(({ text }) => text),
      reason: claim.because ?? audit?.summary ?? '',
      outdated: claim.supersededBy !== null,
      audit: claim.audit,
      anchor: claim.id,
      claims: [claim, ...earlier].map(({ id }) => id),
      written: claim.written,
      said: claim.followUp === null ? dateOfClaim(claim, report) : claim.said,
      sources: source ? [source] : [...new Set(claim.citations.map((cited) => cited.source))],
    },
  ];
}

/** The superseded reading that held just before this one. A mere rival replaces none. */
function replacedBy(reading: Reading, { readings }: ClaimReport, report: History): Reading | undefined {
  const isRival = !reading.superseded && !reading.default && readings.filter((one) => !one.superseded).length > 1;
  const dateOf = (one: Reading): string => dateOfReading(one, report) ?? '';
  const earlier = readings.filter((one) => one.superseded && dateOf(one) < dateOf(reading));
  return isRival ? undefined : earlier.sort((a, b) => dateOf(a).localeCompare(dateOf(b))).at(-1);
}

function ofReading(reading: Reading, claim: ClaimReport, report: History): AuditChange[] {
  const said = dateOfReading(reading, report);
  const replaced = replacedBy(reading, claim, report);
  if (said === null || (reading.date === null && !reading.superseded && !replaced)) return [];
  const followUp = followUpsOf(claim.audit, report).find(
    (one) => one.said === said && one.source !== null && reading.holders.includes(one.source),
  );
  // A reading has no day of writing of its own, but it cannot have been written before it was given.
  const written = followUp?.date ?? (said > claim.written ? said : claim.written);
  return [
    {
      ...PLAIN,
      id: `reading/${claim.id}/${reading.id ?? claim.readings.indexOf(reading)}`,
      kind: replaced ? 'reading-superseded' : 'reading-given',
      title: reading.text,
      question: claim.text,
      before: replaced ? [replaced.text] : [],
      reason:
        followUp?.reason ??
        claim.because ??
        (replaced ? 'A later reading replaces an earlier one.' : 'A reading was put on record.'),
      outdated: reading.superseded || claim.supersededBy !== null,
      audit: claim.audit,
      anchor: claim.id,
      claims: [claim.id],
      written,
      said,
      sources: reading.holders,
    },
  ];
}

function ofFinding(finding: FindingReport, report: History): AuditChange[] {
  const { id, title, text, audit, claims, written, fixed, foundIn } = finding;
  const followUp = followUpsOf(audit, report).find((one) => one.id === finding.followUp);
  const source = foundIn ?? followUp?.source;
  const common = { ...PLAIN, title, audit, anchor: id, claims, finding: id };
  const opened: AuditChange = {
    ...common,
    id: `finding/${id}`,
    kind: isFromElsewhere(finding) ? 'finding-elsewhere' : 'finding-opened',
    reason: text,
    written,
    said: finding.said ?? (foundIn ? null : (followUp?.said ?? null)),
    sources: source ? [source] : [],
  };
  if (fixed === null || isFromElsewhere(finding)) return [opened];
  const reason = 'Its probe passed for the first time.';
  return [opened, { ...common, id: `fix/${id}`, kind: 'finding-fixed', reason, written: fixed }];
}

/** A follow-up that holds claims or findings is told by their entries. */
function ofFollowUp(
  { id, title, reason, date, said, source }: FollowUp,
  audit: string,
  report: History,
): AuditChange[] {
  if ([...report.claims, ...report.findings].some((one) => one.audit === audit && one.followUp === id)) return [];
  const told = { title, reason, audit, anchor: id, written: date, said, sources: source ? [source] : [] };
  return [{ ...PLAIN, ...told, id: `follow-up/${audit}/${id}`, kind: 'follow-up', claims: [] }];
}

/** Newest first: by the day of writing, then with that day's fixes ahead, then by the source's day. */
export function changesOf(report: History): AuditChange[] {
  const rank = ({ kind }: AuditChange): number => Object.keys(CHANGE_KINDS).indexOf(kind);
  const isFix = ({ kind }: AuditChange): number => Number(kind === 'finding-fixed');
  return (
    [
      ...report.claims.flatMap((claim) => [
        ...ofRule(claim, report),
        ...claim.readings.flatMap((reading) => ofReading(reading, claim, report)),
      ]),
      ...report.findings.flatMap((finding) => ofFinding(finding, report)),
      ...report.audits.flatMap((audit) => [
        ...ofAudit(audit, report),
        ...audit.followUps.flatMap((followUp) => ofFollowUp(followUp, audit.slug, report)),
      ]),
    ]
      // What an undated audit holds has no day to be listed under.
      .filter(({ written }) => written !== '')
      .sort(
        (a, b) =>
          b.written.localeCompare(a.written) ||
          isFix(b) - isFix(a) ||
          (b.said ?? '').localeCompare(a.said ?? '') ||
          rank(a) - rank(b),
      )
  );
}
