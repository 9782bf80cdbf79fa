import type { Fate, MutantReport } from '../report/types.ts';
import { indent, paint } from '../terminal.ts';
import { type FullProof } from './verdict.ts';

const FATES: Record<Fate, string> = {
  killed: 'killed',
  survived: 'survived',
  unreached: 'no run reaches it',
  crashed: 'crashes, or does not compile',
  blocked: 'blocks a step, but fails no expectation',
  borrowed: "only another claim's tests notice",
};

function formatMutant({ file, line, before, after, fate }: MutantReport): string {
  return [
    `${file}:${line} ${paint('dim', `(${FATES[fate]})`)}`,
    ...before.map((text) => paint('red', `  - ${text}`)),
    ...after.map((text) => paint('green', `  + ${text}`)),
  ].join('\n');
}

/** A claim's verdict, and the changes to its code that its tests let through. In full, those left out of the total too. */
export function formatProof(
  id: string,
  { holds, reason, survivors, patches, leftOut, runs }: FullProof,
  inFull: boolean,
): string {
  const missed =
    runs === 0 ? [] : [...survivors, ...patches.filter(({ fate }) => fate !== 'killed'), ...(inFull ? leftOut : [])];
  const heading = `${holds ? paint('green', '✓') : paint('red', '✗')} ${paint('bold', id)}: ${reason}`;
  return [heading, ...missed.map((mutant) => indent(formatMutant(mutant), 4))].join('\n');
}
