import {
  options,
  type Answers,
  type FieldOptions,
  type Prompt,
  type Refusal,
  type Value,
  type View,
} from '../../../../engine/core.ts';

export interface Row {
  field: FieldOptions;
  /** Undefined in the last row of an unfinished draft. */
  value: Value | undefined;
}

/** A form, filled in as far as the reader's choices allow. */
export interface Draft {
  rows: Row[];
  answers: Answers;
  complete: boolean;
  summary?: string;
  refusal?: Refusal;
}

export type Choices = Readonly<Record<string, Value>>;

/** Proposes the value that a field starts with. */
export type Suggest = (field: FieldOptions) => Value | undefined;

function nearest(legal: readonly Value[], wanted: number): Value | undefined {
  return legal.toSorted((a, b) => Math.abs(Number(a) - wanted) - Math.abs(Number(b) - wanted))[0];
}

function valueFor(field: FieldOptions, chosen: Value | undefined, suggest?: Suggest): Value | undefined {
  const { kind, legal, fallback } = field;
  if (kind === 'text') return typeof chosen === 'string' && chosen.trim() !== '' ? chosen : fallback;
  if (chosen !== undefined && legal.includes(chosen)) return chosen;
  if (kind === 'number' && typeof chosen === 'number') return nearest(legal, chosen);
  const proposed = [suggest?.(field), fallback].find((value) => value !== undefined && legal.includes(value));
  return proposed ?? (legal.length === 1 || kind === 'number' ? legal[0] : undefined);
}

/** Walks a form's fields in order. A choice outlives a change to an earlier field for as long as it stays legal. */
export function draftOf(view: View, prompt: Prompt, choices: Choices = {}, suggest?: Suggest): Draft {
  const rows: Row[] = [];
  const answers: Record<string, Value> = {};
  for (;;) {
    const next = options(view, prompt, answers);
    if (!next.ok) return { rows, answers, complete: false, refusal: next.refusal };
    if (!next.field) return { rows, answers, complete: true, summary: next.summary };
    const value = valueFor(next.field, choices[next.field.name], suggest);
    rows.push({ field: next.field, value });
    if (value === undefined) return { rows, answers, complete: false };
    answers[next.field.name] = value;
  }
}

export function asksForPlace({ of }: FieldOptions): boolean {
  return of === 'piece' || of === 'territory';
}

/** The barred values of a field, gathered under each distinct reason. */
export function reasonsOf({ barred }: FieldOptions): { refusal: Refusal; values: Value[] }[] {
  const reasons = new Map<string, { refusal: Refusal; values: Value[] }>();
  for (const { value, refusal } of barred) {
    reasons.set(refusal.message, { refusal, values: [...(reasons.get(refusal.message)?.values ?? []), value] });
  }
  return [...reasons.values()];
}
