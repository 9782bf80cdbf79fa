import { formatSaying, section } from '../query/text.ts';
import type { ClaimReport, DiffLine, ClaimChange } from '../report/types.ts';
import { counted, indent, paint } from '../terminal.ts';

function formatLine({ sign, text }: DiffLine): string {
  return paint(sign === '+' ? 'green' : sign === '-' ? 'red' : 'dim', `${sign} ${text}`);
}

export function formatDifference({ summary, file, lines }: ClaimChange): string {
  return [file === null ? 'Its text' : `${file}: ${summary}`, indent(lines.map(formatLine).join('\n'), 2)].join('\n');
}

/** Its last review, and what has changed since. */
export function reviewLines({ review, facets: { documentation } }: ClaimReport): string[] {
  const prefix = documentation.verdict === 'needs-review' ? `${paint('yellow', 'Needs review.')} ` : '';
  const last = review ? [`The reason given: ${review.reason}`, ...review.changes.map(formatDifference)] : [];
  return [prefix + documentation.reason, ...last];
}

/** What a reviewer must read: the text beside the change, or beside all of the code if there is no change to show. */
export function formatForReview(claim: ClaimReport): string {
  const whole = claim.review?.changes.some(({ part }) => part === 'code') ? [] : claim.anchors;
  const code = whole.map(({ file, line, excerpt }) => `${file}:${line}\n${indent(excerpt, 2)}`);
  return [formatSaying(claim), ...section('Review', reviewLines(claim)), ...section('Code', code)].join('\n\n');
}

export function formatQueue(claims: readonly ClaimReport[], listUnreviewed: boolean): string {
  const changed = claims.filter(({ review }) => review?.changes.length);
  const never = claims.filter(({ review }) => !review);
  const rows = [...changed, ...(listUnreviewed ? never : [])].map(
    ({ id, facets }) => `${paint('bold', id)}: ${facets.documentation.reason}`,
  );
  const current = claims.length - changed.length - never.length;
  const totals = `${counted(claims.length, 'claim')}: ${changed.length} changed since review, ${never.length} never reviewed, ${current} up to date.`;
  const hint = listUnreviewed || never.length === 0 ? '' : ' With --audit SLUG, those never reviewed are listed too.';
  return [...rows, ...(rows.length > 0 ? [''] : []), totals, `"dune-audit review CLAIM" shows one.${hint}`].join('\n');
}
