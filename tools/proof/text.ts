import type { Fate, MutantReport, Proof } from '../report/types.ts';
import { indent, paint } from '../terminal.ts';

const FATES: Record<Fate, string> = {
  killed: 'killed',
  survived: 'survived',
  unreached: 'no run reaches it',
  crashed: 'crashes, or does not compile',
};

function formatMutant({ file, line, before, after, fate }: MutantReport): string {
  return [
    `${file}:${line} ${paint('dim', `(${FATES[fate]})`)}`,
    ...before.map((text) => paint('red', `  - ${text}`)),
    ...after.map((text) => paint('green', `  + ${text}`)),
  ].join('\n');
}

/** A claim's verdict, and the changes to its code that its fixtures let through. */
export function formatProof(id: string, { holds, reason, survivors, patches, runs }: Proof): string {
  const missed = runs === 0 ? [] : [...survivors, ...patches.filter(({ fate }) => fate !== 'killed')];
  const heading = `${holds ? paint('green', '✓') : paint('red', '✗')} ${paint('bold', id)}: ${reason}`;
  return [heading, ...missed.map((mutant) => indent(formatMutant(mutant), 4))].join('\n');
}
