import { engine, leaderValue, NONE, type Prompt, type Value, type View } from '../../../../engine/core.ts';
import type { Suggest } from './draft.ts';
import { freeForces } from './revival.tsx';

const PLAN = 'plan';
export const MOVE = 'move';
export const DEPLOY = 'deploy';

/** A plan starts with the strongest leader, so that all of its form is in view at once. */
function strongestLeader({ ruleset, table }: View): Suggest {
  const strength = (value: Value): number =>
    leaderValue({ rules: engine.rulesFor(ruleset), table }, String(value), NONE);
  return ({ name, legal }) => (name === 'leader' ? legal.toSorted((a, b) => strength(b) - strength(a))[0] : undefined);
}

const oneForce: Suggest = ({ name }) => (name === 'forces' ? 1 : undefined);
const wholeStack: Suggest = ({ name, legal }) => (name === 'forces' || name === 'elite' ? legal.at(-1) : undefined);

export function suggestionsFor(view: View, { type }: Prompt): Suggest | undefined {
  if (type === PLAN) return strongestLeader(view);
  if (type === 'revive') return freeForces(view);
  if (type === MOVE) return wholeStack;
  return type === 'ship' ? oneForce : undefined;
}
