import type { Fate, MutantReport, Proof } from '../report/types.ts';
import { counted } from '../terminal.ts';

const SHARE_TO_KILL = 3 / 4;

export interface Findings {
  mutants: MutantReport[];
  byPatch: boolean;
  ownKill: boolean;
  runs: number;
}

function shortfall({ byPatch, ownKill, runs }: Findings, killed: number, total: number): string | undefined {
  const score = `${killed} of ${counted(total, 'mutant')} killed`;
  if (runs === 0) return 'It has no passing fixture, and only fixtures prove.';
  if (byPatch) return killed < total ? `Its fixtures notice ${killed} of its ${total} breaking patches.` : undefined;
  if (total === 0) return 'Its code has no mutant that can be played, so it needs a breaking patch.';
  if (!ownKill) return `${score}, but none by its own fixtures.`;
  return killed < total * SHARE_TO_KILL ? `${score}; it takes ${Math.ceil(total * SHARE_TO_KILL)}.` : undefined;
}

/**
 * A mutant that crashes is no other rule, so it is left out of the total; one that no run reaches is a rule that
 * nobody would miss, so it stays in. A patch is its author's own choice, and every one must be killed.
 */
export function judgeProof(findings: Findings): Proof {
  const { mutants, byPatch, runs } = findings;
  const having = (...fates: Fate[]): MutantReport[] => mutants.filter(({ fate }) => fates.includes(fate));
  const [killed, crashed] = [having('killed').length, having('crashed').length];
  const total = mutants.length - (byPatch ? 0 : crashed);
  const lack = shortfall(findings, killed, total);
  const success = byPatch
    ? `Its fixtures notice ${total === 1 ? 'its breaking patch' : `all ${total} of its breaking patches`}.`
    : `${killed} of ${counted(total, 'mutant')} killed.`;
  return {
    holds: lack === undefined,
    reason: lack ?? success,
    killed,
    total,
    crashed,
    runs,
    survivors: byPatch ? [] : having('survived', 'unreached'),
    patches: byPatch ? mutants : [],
  };
}
