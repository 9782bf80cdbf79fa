import { illegal, type Refusal } from './refusal.ts';

export type Value = string | number | boolean;

interface Common<V> {
  name: string;
  label: string;
  /** The rule cited when a value is out of range. */
  claim: string;
  /** Taken when an answer leaves the field out. A field with one legal value needs none. */
  fallback?: V;
  /** Why a candidate may not be chosen. It should refuse any that would leave a later field with no legal value. */
  check?(value: V): Refusal | undefined;
}

export interface ChoiceField<V extends Value = Value> extends Common<V> {
  /** What the values are ids of (`piece`, `card`, `leader`, `faction`), which lets a table pick a control. */
  of?: string;
  /** Set where the card that is chosen is played, rather than named or given away. */
  plays?: boolean;
  /** Every value worth showing, legal or not. */
  values: readonly V[];
  /** Labels for values that have no display name. */
  names?: Readonly<Record<string, string>>;
  /** The refusal's message for a value outside `values`. */
  outside?: string;
}

export interface NumberField extends Common<number> {
  min: number;
  max: number;
  step?: number;
  /** The refusal for a value above `max`, where a rule of its own sets that limit. */
  tooHigh?: Refusal;
  /** The same, for one below `min`. */
  tooLow?: Refusal;
}

export interface TextField extends Common<string> {
  maxLength: number;
}

export type Field =
  ({ kind: 'choice' } & ChoiceField) | ({ kind: 'number' } & NumberField) | ({ kind: 'text' } & TextField);

/** A run of fields, each of which may depend on the answers before it, that ends in a typed result. */
export type Fields<Result> = Generator<Field, Result, Value>;

// These two spell their keys out, since fields of one shape are made and read much faster than a hundred shapes.

export function* choice<V extends Value>(field: ChoiceField<V>): Fields<V> {
  const { name, label, claim, fallback, check, of, plays, values, names, outside } = field;
  return (yield { kind: 'choice', name, label, claim, fallback, check, of, plays, values, names, outside }) as V;
}

export function* amount(field: NumberField): Fields<number> {
  const { name, label, claim, fallback, check, min, max, step, tooHigh, tooLow } = field;
  return (yield { kind: 'number', name, label, claim, fallback, check, min, max, step, tooHigh, tooLow }) as number;
}

export function* words(field: TextField): Fields<string> {
  return (yield { kind: 'text', ...field }) as string;
}

export function* yesOrNo(field: Common<boolean>): Fields<boolean> {
  return yield* choice({ values: [true, false], names: { true: 'Yes', false: 'No' }, ...field });
}

export function candidates(field: Field): readonly Value[] {
  if (field.kind === 'choice') return field.values;
  const values: number[] = [];
  if (field.kind === 'number') for (let n = field.min; n <= field.max; n += field.step ?? 1) values.push(n);
  return values;
}

function malformed(field: Field, expected: string): Refusal {
  return { code: 'malformed', message: `"${field.name}" must be ${expected}.`, claim: field.claim };
}

/** Line breaks and direction overrides, with which a player's words could pass for a line of the log. */
const CONTROLS = /[\p{Cc}\u2028\u2029\u202A-\u202E\u2066-\u2069]/u;

function checkShape(field: Field, value: unknown): Refusal | undefined {
  if (field.kind === 'text') {
    const fits =
      typeof value === 'string' && value.trim() !== '' && value.length <= field.maxLength && !CONTROLS.test(value);
    return fits ? undefined : malformed(field, `one line of 1 to ${field.maxLength} characters`);
  }
  if (field.kind === 'choice') {
    if (typeof value === 'object') return malformed(field, 'a single value');
    if (field.values.includes(value as Value)) return undefined;
    return illegal(
      field.claim,
      field.outside ?? `${field.label}: "${String(value).slice(0, 60)}" is not a choice here.`,
    );
  }
  if (typeof value !== 'number') return malformed(field, 'a number');
  const { min, max, step = 1 } = field;
  if (value > max && field.tooHigh) return field.tooHigh;
  if (value < min && field.tooLow) return field.tooLow;
  if (value >= min && value <= max && Number.isInteger((value - min) / step)) return undefined;
  const range =
    min === max ? `${min}` : `from ${min} to ${max}${step === 1 ? ', in whole numbers' : `, in steps of ${step}`}`;
  return illegal(field.claim, min > max ? `${field.label}: none is possible.` : `${field.label}: must be ${range}.`);
}

/** Why `value` may not fill this field, or nothing. */
export function checkValue(field: Field, value: unknown): Refusal | undefined {
  return checkShape(field, value) ?? field.check?.(value as never);
}
