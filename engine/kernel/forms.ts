import { candidates, checkValue, type Field, type Fields, type Value } from './fields.ts';
import { refused, type Refusal, type Result } from './refusal.ts';
import { defineRegistry, type Registry, type Sight } from './rules.ts';

/** One kind of action. The same description validates it, draws its controls and lets a bot fill it in. */
export interface Form<Params = unknown, Answer = unknown> {
  type: string;
  /** The words on its button. */
  label: string;
  /** The rule that grants the action, cited when it is not on offer. */
  claim: string;
  /** Why it cannot be used at all just now. */
  barred?(sight: Sight, params: Params): Refusal | undefined;
  fields?(sight: Sight, params: Params): Fields<Answer>;
  /** What a complete answer will do or cost, for a table to show before it is sent. */
  summary?(sight: Sight, answer: Answer, params: Params): string;
}

export const Forms: Registry<Form> = defineRegistry('forms', (form) => form.type);

/** Values by field name. */
export type Answers = Readonly<Record<string, unknown>>;

export interface FieldOptions {
  name: string;
  label: string;
  kind: Field['kind'];
  claim: string;
  of?: string;
  plays?: boolean;
  names?: Readonly<Record<string, string>>;
  fallback?: Value;
  maxLength?: number;
  /** Empty for a text field. */
  legal: Value[];
  barred: { value: Value; refusal: Refusal }[];
}

/** The first field that a partial answer leaves open; none once the answer is complete. */
export type Options = Result<{ field: FieldOptions | null; summary?: string }>;

function optionsOf(field: Field): FieldOptions {
  const { name, label, kind, claim, fallback } = field;
  const options: FieldOptions = { name, label, kind, claim, fallback, legal: [], barred: [] };
  if (field.kind === 'choice') Object.assign(options, { of: field.of, plays: field.plays, names: field.names });
  if (field.kind === 'text') options.maxLength = field.maxLength;
  for (const value of candidates(field)) {
    const refusal = field.check?.(value as never);
    if (refusal) options.barred.push({ value, refusal });
    else options.legal.push(value);
  }
  return options;
}

/** The value that a field takes when an answer leaves it out. */
function implied(field: Field): Result<{ value: Value }> {
  const fallbackRefusal = field.fallback === undefined ? undefined : checkValue(field, field.fallback);
  if (field.fallback !== undefined && !fallbackRefusal) return { ok: true, value: field.fallback };
  // A fallback means "none": swapping it for the one legal value would play a card that nobody named.
  if (fallbackRefusal) return { ok: false, refusal: fallbackRefusal };
  const { legal, barred } = optionsOf(field);
  if (legal.length === 1) return { ok: true, value: legal[0] };
  if (legal.length === 0 && barred.length > 0) return { ok: false, refusal: barred[0].refusal };
  return refused('malformed', `"${field.name}" is missing (${field.label}).`, field.claim);
}

type Walk = Result<{ open: Field } | { open: null; answer: unknown }>;

function walk(form: Form, sight: Sight, params: unknown, answers: Answers, fillIn: boolean): Walk {
  const bar = form.barred?.(sight, params);
  if (bar) return { ok: false, refusal: bar };
  const fields = form.fields?.(sight, params);
  const asked: string[] = [];
  let next = fields?.next();
  while (fields && next && !next.done) {
    const field: Field = next.value;
    asked.push(field.name);
    let value = Object.hasOwn(answers, field.name) ? answers[field.name] : undefined;
    if (value === undefined) {
      if (!fillIn) return { ok: true, open: field };
      const filled = implied(field);
      if (!filled.ok) return filled;
      value = filled.value;
    } else {
      const refusal = checkValue(field, value);
      if (refusal) return { ok: false, refusal };
    }
    next = fields.next(value as Value);
  }
  for (const name in answers) {
    if (asked.includes(name) || answers[name] === undefined) continue;
    const known = asked.length > 0 ? `its fields are ${asked.join(', ')}` : 'it has none';
    return refused('malformed', `"${form.type}" has no field "${name.slice(0, 60)}" here; ${known}.`, form.claim);
  }
  return { ok: true, open: null, answer: next?.value };
}

/** Validates a whole answer, and gives the form's typed reading of it. */
export function readAnswer(form: Form, sight: Sight, params: unknown, answers: Answers): Result<{ answer: unknown }> {
  return walk(form, sight, params, answers, true) as Result<{ answer: unknown }>;
}

export function nextOptions(form: Form, sight: Sight, params: unknown, partial: Answers): Options {
  const walked = walk(form, sight, params, partial, false);
  if (!walked.ok) return walked;
  if (walked.open) return { ok: true, field: optionsOf(walked.open) };
  return { ok: true, field: null, summary: form.summary?.(sight, walked.answer, params) };
}

/** Picks one of a field's legal values, given the answers before it; nothing, to give up. */
export type Chooser = (field: string, legal: readonly Value[], chosen: Answers) => Value | undefined;

/** Answers that have been found legal, with their form's reading of them. */
export interface Vetted {
  form: Form;
  answers: Answers;
  answer: unknown;
}

/** A whole legal answer, made in one walk through the form. */
export function fillForm(form: Form, sight: Sight, params: unknown, choose: Chooser): Vetted | undefined {
  if (form.barred?.(sight, params)) return undefined;
  const fields = form.fields?.(sight, params);
  const chosen: Record<string, Value> = {};
  let next = fields?.next();
  while (fields && next && !next.done) {
    const field: Field = next.value;
    const legal = field.check ? candidates(field).filter((value) => !field.check?.(value as never)) : candidates(field);
    const value = choose(field.name, legal, chosen);
    if (value === undefined) return undefined;
    chosen[field.name] = value;
    next = fields.next(value);
  }
  return { form, answers: chosen, answer: next?.value };
}
