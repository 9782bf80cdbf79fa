// What holds today, of all that an audit has said.
import type { AuditReport, ClaimReport, FindingReport, Report } from '../../../tools/index.ts';
import { PRIORITIES } from '../../../tools/report/vocabulary.ts';
import { claimsOfAudit } from './claim-index.ts';

/** The last of the claims that replaced this one, or else itself. */
export function inForce(claim: ClaimReport, claims: readonly ClaimReport[]): ClaimReport {
  const line = new Set([claim]);
  for (const { supersededBy } of line) {
    const next = claims.find(({ id }) => id === supersededBy);
    if (next) line.add(next);
  }
  return [...line].at(-1) ?? claim;
}

/** An open question is followed by its default reading. */
export function wordsOf({ text, basis, readings }: ClaimReport): string {
  const reading = readings.find((each) => each.default);
  return basis === 'unresolved' && reading ? `${text} By default: ${reading.text}` : text;
}

/** A finding whose probe has no current result counts if it has a stated failure and no fix on record. */
export function isUnfixed({ state, fails, fixed }: FindingReport): boolean {
  return state === 'stale' || state === 'not-run' ? fails.length > 0 && !fixed : state !== 'fixed';
}

/** Its own findings, and those that other audits hold against its claims. The most pressing first. */
export function findingsOn(audit: Pick<AuditReport, 'slug' | 'claims'>, findings: FindingReport[]): FindingReport[] {
  return findings
    .filter((finding) => finding.audit === audit.slug || finding.claims.some((id) => audit.claims.includes(id)))
    .sort((a, b) => PRIORITIES.indexOf(a.priority) - PRIORITIES.indexOf(b.priority));
}

export interface Today {
  /** The claims in force that replaced this audit's, and then the others of its follow-ups. */
  rules: ClaimReport[];
  findings: FindingReport[];
  waiting: ClaimReport[];
}

/** Null if nothing was overruled, and nothing is open. */
export function todayOf(
  audit: Pick<AuditReport, 'slug' | 'claims'>,
  report: Pick<Report, 'claims' | 'findings'>,
): Today | null {
  const own = claimsOfAudit(report.claims, audit.slug);
  const standing = own.filter(({ supersededBy }) => !supersededBy);
  const successors = own.filter(({ supersededBy }) => supersededBy).map((claim) => inForce(claim, report.claims));
  const findings = findingsOn(audit, report.findings).filter(isUnfixed);
  const waiting = standing.filter(({ pending }) => pending);
  if (successors.length + findings.length + waiting.length === 0) return null;
  return { rules: [...new Set([...successors, ...standing.filter(({ followUp }) => followUp)])], findings, waiting };
}
