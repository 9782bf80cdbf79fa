import type { Fate, MutantReport, Proof } from '../report/types.ts';
import { counted } from '../terminal.ts';

const SHARE_TO_KILL = 3 / 4;
/** Of a claim's equal part of the mutants that it shares with other claims. */
const PART_TO_KILL = 1 / 2;
/** An exported helper that more anchors than this call is common code. */
export const MOST_READERS = 3;

export interface Findings {
  /** `sharers` is the number of claims that the mutant belongs to. */
  mutants: (MutantReport & { sharers: number })[];
  byPatch: boolean;
  runs: number;
}

/** A proof, with the mutants that are in no total. Those are too many for a report. */
export interface FullProof extends Proof {
  leftOut: MutantReport[];
}

function shortfall({ mutants, byPatch, runs }: Findings, killed: number, total: number): string | undefined {
  if (runs === 0) return 'It has no passing fixture or test that can be replayed.';
  if (byPatch)
    return killed < total ? `Its expectations notice ${killed} of its ${total} breaking patches.` : undefined;
  const judged = mutants.filter(({ fate }) => fate !== 'crashed' && fate !== 'blocked');
  if (judged.length === 0)
    return mutants.some(({ fate }) => fate === 'blocked')
      ? 'Its mutants only block a step, and no expectation notices one.'
      : 'Its code has no mutant that can be played, so it needs a breaking patch.';
  const score = `${killed} of ${counted(total, 'mutant')} killed`;
  if (killed < total * SHARE_TO_KILL) return `${score}; it takes ${Math.ceil(total * SHARE_TO_KILL)}.`;
  const part = Math.ceil(judged.reduce((sum, { sharers }) => sum + PART_TO_KILL / sharers, 0) - 1e-9);
  return killed < part
    ? `Its own expectations kill ${killed} of the ${counted(judged.length, 'mutant')} of code that it shares; it takes ${part}.`
    : undefined;
}

/**
 * Only a claim's own expectations kill. A mutant that crashes, blocks a step or breaks a neighbour's rule says nothing
 * of them, so it is left out; one that no run reaches is a rule that nobody would miss, so it stays in.
 */
export function judgeProof(findings: Findings): FullProof {
  const { byPatch, runs } = findings;
  const mutants = findings.mutants.map(({ file, line, before, after, fate }) => ({ file, line, before, after, fate }));
  const having = (...fates: Fate[]): MutantReport[] => mutants.filter(({ fate }) => fates.includes(fate));
  const killed = having('killed').length;
  const survivors = byPatch ? [] : having('survived', 'unreached');
  const total = byPatch ? mutants.length : killed + survivors.length;
  const lack = shortfall(findings, killed, total);
  const success = byPatch
    ? `Its expectations notice ${total === 1 ? 'its breaking patch' : `all ${total} of its breaking patches`}.`
    : `${killed} of ${counted(total, 'mutant')} killed.`;
  return {
    holds: lack === undefined,
    reason: lack ?? success,
    killed,
    total,
    crashed: having('crashed').length,
    blocked: having('blocked').length,
    borrowed: having('borrowed').length,
    runs,
    survivors,
    patches: byPatch ? mutants : [],
    leftOut: byPatch ? [] : having('blocked', 'borrowed'),
  };
}

export function forReport(proof: FullProof | null): Proof | null {
  return proof && (Object.fromEntries(Object.entries(proof).filter(([key]) => key !== 'leftOut')) as Proof);
}
