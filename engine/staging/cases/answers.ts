// The answers that another seat may have given to a prompt, the likeliest first.
import { engine } from '../../instance.ts';
import type { Answers, FieldOptions, Prompt, Value, View } from '../../kernel/index.ts';
import type { Fact } from './facts.ts';

/** How unlikely a value is. One that a later moment shows, as the reveal does a plan's, is likelier than a default. */
const COST = { otherSeat: 1, later: 2, otherName: 3, fallback: 4.5, unheardOf: 8, perMoment: 0.001 };
const UNSAID = '…';

/** `news` starts with the moment that the answer led to. */
function costsOf({ name, fallback }: FieldOptions, seat: string, news: readonly Fact[][]): Map<Value | null, number> {
  const costs = new Map<Value | null, number>(fallback === undefined ? [] : [[fallback, COST.fallback]]);
  for (const [distance, facts] of news.entries()) {
    for (const { path, value } of facts) {
      const own = path.includes(seat);
      if (distance > 0 && !own) continue;
      const named = value === name || [name, seat].includes(path[path.length - 1]);
      const cost =
        (own ? 0 : COST.otherSeat) +
        (distance > 0 ? COST.later + distance * COST.perMoment : 0) +
        (named ? 0 : COST.otherName);
      const meant = value === name ? true : value;
      if (cost < (costs.get(meant) ?? Infinity)) costs.set(meant, cost);
    }
  }
  return costs;
}

function valuesOf(field: FieldOptions, seat: string, news: readonly Fact[][]): Value[] {
  const costs = costsOf(field, seat, news);
  const legal =
    field.kind === 'text' ? [...costs.keys(), UNSAID].filter((one) => typeof one === 'string') : field.legal;
  const costOf = (value: Value): number => costs.get(value) ?? COST.unheardOf;
  return legal.toSorted((a, b) => costOf(a) - costOf(b));
}

/** Those that stray least from each field's likeliest value come first. */
export function* answersTo(view: View, prompt: Prompt, news: readonly Fact[][]): Generator<Answers> {
  const byStraying: Answers[][] = [[{}]];
  for (let strayed = 0; strayed < byStraying.length; strayed++) {
    for (let answers = byStraying[strayed].pop(); answers; answers = byStraying[strayed].pop()) {
      const next = engine.options(view, prompt, answers);
      if (!next.ok) continue;
      if (!next.field) yield answers;
      else
        for (const [rank, value] of valuesOf(next.field, view.seat ?? '', news).entries())
          (byStraying[strayed + rank] ??= []).push({ ...answers, [next.field.name]: value });
    }
  }
}
