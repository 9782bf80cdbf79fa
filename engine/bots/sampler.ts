import { engine } from '../dune.ts';
import type { Action, Answers, FieldOptions, Prompt, Value, View } from '../kernel/index.ts';

/** Gives a whole number from 0 to one below `bound`. */
export type Roll = (bound: number) => number;

/** Fields refuse dead ends themselves, so a search this long means that the prompt has no answer. */
const SEARCH_LIMIT = 500;

/** Small numbers come up most, or a sampled bid or bribe would nearly always be ruinous. */
function drawIndex(field: FieldOptions, count: number, roll: Roll): number {
  return field.name === 'spice' && roll(8) > 0 ? roll(Math.min(count, 3)) : roll(count);
}

/** A random legal answer to a prompt, found a field at a time; nothing if it has none. */
export function sampleAnswers(view: View, prompt: Prompt, roll: Roll): Answers | undefined {
  let budget = SEARCH_LIMIT;
  const search = (partial: Answers): Answers | undefined => {
    const next = engine.options(view, prompt, partial);
    if (!next.ok) return undefined;
    const { field } = next;
    if (!field) return partial;
    const untried: Value[] = field.kind === 'text' ? ['Is it so?'] : [...field.legal];
    while (untried.length > 0 && budget-- > 0) {
      const [value] = untried.splice(drawIndex(field, untried.length, roll), 1);
      const found = search({ ...partial, [field.name]: value });
      if (found) return found;
    }
    return undefined;
  };
  return search({});
}

/** A random legal action from among some prompts. */
export function sampleAction(view: View, prompts: readonly Prompt[], roll: Roll): Action | undefined {
  const untried = prompts.filter(({ barred }) => !barred);
  while (untried.length > 0) {
    const [prompt] = untried.splice(roll(untried.length), 1);
    const answers = sampleAnswers(view, prompt, roll);
    if (answers) return { type: prompt.type, answers, prompt: prompt.id };
  }
  return undefined;
}
