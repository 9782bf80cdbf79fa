import { engine, Leaders, type Prompt, type Value, type View } from '../../../../engine/index.ts';
import type { Suggest } from './draft.ts';

export const PLAN = 'plan';

/** A plan starts with the strongest leader, so that all of its form is in view at once. */
export function suggestionsFor(view: View, prompt: Prompt): Suggest | undefined {
  if (prompt.type !== PLAN) return undefined;
  const rules = engine.rulesFor(view.ruleset);
  const strength = (value: Value): number => rules.find(Leaders, String(value))?.strength ?? 0;
  return ({ name, legal }) => (name === 'leader' ? legal.toSorted((a, b) => strength(b) - strength(a))[0] : undefined);
}
