import type { Anchor, Claim, Judgement, Review } from '../report/types.ts';
import { differences, snapshotOf } from './snapshot.ts';
import { lastReview, type Lock } from './lock.ts';

export function reviewOf(lock: Lock, claim: Claim, anchors: readonly Anchor[]): Review | null {
  const entry = lastReview(lock, [claim.id, ...claim.aliases]);
  if (!entry) return null;
  const { date, reason, byModel } = entry;
  return { date, reason, ...(byModel && { byModel }), changes: differences(entry, snapshotOf(claim, anchors)) };
}

/** The sources that a claim rests on: those it cites, and the holders of its readings. */
export function sourcesOf({ citations, readings }: Claim): string[] {
  return [...new Set([...citations.map(({ source }) => source), ...readings.flatMap(({ holders }) => holders)])];
}

export function documentation(review: Review | null, sourced: boolean): Judgement {
  const unsourced = sourced ? '' : ' It cites no source.';
  if (!review) return { verdict: 'not-reviewed', reason: `It has never been reviewed.${unsourced}` };
  const { date, changes } = review;
  if (changes.length > 0) {
    const summaries = changes.map(({ summary }) => summary).join('; ');
    return { verdict: 'needs-review', reason: `Since its review on ${date}, ${summaries}.${unsourced}` };
  }
  const reason = `Reviewed on ${date}${review.byModel ? ' (model-labelled)' : ''}, and unchanged since.${unsourced}`;
  return { verdict: sourced ? 'passed' : 'partial', reason };
}
