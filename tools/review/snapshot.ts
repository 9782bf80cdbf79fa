import { diffArrays } from 'diff';
import { hashOf } from '../files.ts';
import type { Anchor, Citation, Claim, DiffLine, ClaimChange, Reading } from '../report/types.ts';

const CONTEXT_LINES = 2;

type Code = Pick<Anchor, 'fingerprint' | 'file' | 'symbol' | 'excerpt'>;

/** What a claim says and the code that it stands on: fingerprints to compare, and enough to show a difference. */
export interface ClaimSnapshot {
  text: { fingerprint: string; wording: string };
  anchors: Code[];
}

export function citationText({ source, locator }: Citation): string {
  return locator === null ? source : `${source}#${locator}`;
}

function readingText({ text, holders, date, ...marks }: Reading): string {
  const notes = [marks.default && 'default', marks.superseded && 'superseded', date, ...holders.toSorted()];
  return `Reading (${notes.filter(Boolean).join(', ') || 'ours'}): ${text}`;
}

/** A line for each thing that a reviewer vouches for. The id and the audit are not among them. */
function wordingOf({ text, basis, mode, module, needs, exempt, citations, readings }: Claim): string {
  const others = needs.map((packs) => packs.toSorted().join(' or ')).filter((need) => need !== module);
  return [
    text,
    ...readings.map(readingText).sort(),
    `Basis: ${basis}`,
    mode && `Mode: ${mode}`,
    module && `Module: ${module}`,
    others.length > 0 && `Needs: ${others.sort().join(', ')}`,
    exempt && `Exempt: ${exempt.replace(/\s+/g, ' ')}`,
    ...citations.map((citation) => `Source: ${citationText(citation)}`).sort(),
  ]
    .filter(Boolean)
    .join('\n');
}

export function snapshotOf(claim: Claim, anchors: readonly Code[]): ClaimSnapshot {
  const wording = wordingOf(claim);
  return {
    text: { fingerprint: hashOf(wording), wording },
    anchors: anchors.map(({ fingerprint, file, symbol, excerpt }) => ({ fingerprint, file, symbol, excerpt })),
  };
}

/** The changed lines, with a little of what lies around them. */
function diffOf(before: string | undefined, after: string | undefined): DiffLine[] {
  const comparator = (a: string, b: string): boolean => a.trim() === b.trim();
  const lines = diffArrays(before?.split('\n') ?? [], after?.split('\n') ?? [], { comparator }).flatMap(
    ({ added, removed, value }) => value.map((text): DiffLine => ({ sign: added ? '+' : removed ? '-' : ' ', text })),
  );
  const isNear = (index: number): boolean =>
    lines.slice(Math.max(0, index - CONTEXT_LINES), index + CONTEXT_LINES + 1).some(({ sign }) => sign !== ' ');
  return lines.flatMap((line, index): DiffLine[] => {
    if (isNear(index)) return [line];
    return index === 0 || isNear(index - 1) ? [{ sign: ' ', text: '…' }] : [];
  });
}

function take(from: Code[], matches: (code: Code) => boolean): Code | undefined {
  const index = from.findIndex(matches);
  return index < 0 ? undefined : from.splice(index, 1)[0];
}

function codeDifference({ file, symbol }: Code, before: Code | undefined, after: Code | undefined): ClaimChange {
  const verb = !before ? 'is newly anchored' : !after ? 'is no longer anchored' : 'has changed';
  return { part: 'code', summary: `${symbol} ${verb}`, file, lines: diffOf(before?.excerpt, after?.excerpt) };
}

/** Anchors are matched by fingerprint first, so one that has only moved is no difference. */
export function differences(before: ClaimSnapshot, after: ClaimSnapshot): ClaimChange[] {
  const gone = [...before.anchors];
  const changed = after.anchors
    .filter((code) => !take(gone, ({ fingerprint }) => fingerprint === code.fingerprint))
    .map((code) => {
      const was =
        take(gone, ({ file, symbol }) => file === code.file && symbol === code.symbol) ??
        take(gone, ({ symbol }) => symbol === code.symbol);
      return codeDifference(code, was, code);
    });
  const code = [...changed, ...gone.map((was) => codeDifference(was, was, undefined))];
  if (before.text.fingerprint === after.text.fingerprint) return code;
  const lines = diffOf(before.text.wording, after.text.wording);
  return [{ part: 'text', summary: 'its text has changed', file: null, lines }, ...code];
}
