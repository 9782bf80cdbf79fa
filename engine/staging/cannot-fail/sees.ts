// A path that leads nowhere reads as null, so it passes for whatever is expected to be absent or empty.
import * as z from 'zod';
import { TERRITORY_IDS, distinct, isPiece } from '../../board/index.ts';
import { engine } from '../../instance.ts';
import { Frames, isSeat, Names, Rulings, seatSchema, type Rules } from '../../kernel/index.ts';
import { show } from '../checklist.ts';
import { namesInPath } from '../expectations.ts';
import { seatExpectations, type Finding, type Judged } from './finding.ts';
import { alternatives, viewSchema } from './view-shape.ts';

type Schema = z.core.$ZodType;
type Fault = Omit<Finding, 'path'>;

/** What the position itself has settled. */
const GIVEN = /^(seat|ruleset\.(factions|advanced|modules)(\..*)?)$/;

function isKey(rules: Rules, schema: Schema, name: string): boolean {
  if (schema === seatSchema) return isSeat(rules.seats, name);
  if (!z.safeParse(schema, name).success) return false;
  if (alternatives(schema).some(({ type }) => type !== 'string')) return true;
  return Boolean(rules.find(Names, name) ?? rules.find(Rulings, name)) || isPiece(name) || TERRITORY_IDS.includes(name);
}

/** An open key is held to the names in play only where it is expected to be absent: otherwise play judges it. */
function inside(rules: Rules, schema: Schema, name: string, isAbsent: boolean): Schema[] {
  return alternatives(schema).flatMap((def): Schema | readonly Schema[] => {
    if (def.type === 'unknown') return schema;
    if (def.type === 'object') return Object.hasOwn(def.shape, name) ? def.shape[name] : [];
    if (def.type === 'record') return !isAbsent || isKey(rules, def.keyType, name) ? def.valueType : [];
    if (name === 'length') return ['array', 'tuple', 'string'].includes(def.type) ? z.int() : [];
    if (!/^\d+$/.test(name)) return [];
    return def.type === 'array' ? def.element : def.type === 'tuple' ? (def.items[Number(name)] ?? []) : [];
  });
}

function nowhere(names: readonly string[], depth: number, schemas: readonly Schema[]): Fault {
  const [name, holder] = [names[depth], names.slice(0, depth).join('.') || 'a view'];
  const defs = schemas.flatMap(alternatives);
  const keys = distinct(defs.flatMap((def) => (def.type === 'object' ? Object.keys(def.shape) : [])));
  const message = `"${names.join('.')}" leads nowhere: in this game, ${holder} never holds "${name}" for this seat.`;
  if (keys.includes(name.split(':')[0])) return { message, suggestion: 'Put a space after the colon.' };
  if (defs.some(({ type }) => type === 'object')) {
    const whole = depth > 0 ? ` To show that it holds no more, expect the whole of ${holder}.` : '';
    return { message, suggestion: `It holds ${keys.join(', ') || 'nothing'}.${whole}` };
  }
  if (defs.some(({ type }) => type === 'record')) return { message, suggestion: 'Use the id of something in play.' };
  const isList = defs.some(({ type }) => type === 'array');
  return { message, suggestion: isList ? 'It is a list: use an index, or "length".' : `Expect ${holder} itself.` };
}

function walk(rules: Rules, root: Schema, names: readonly string[], from: number, isAbsent: boolean): Fault | null {
  let schemas = [root];
  for (let depth = from; depth < names.length; depth++) {
    const next = schemas.flatMap((schema) => inside(rules, schema, names[depth], isAbsent));
    if (next.length === 0) return nowhere(names, depth, schemas);
    schemas = next;
  }
  return null;
}

/** What a frame shows has no schema, so a name must be there now, or be one that its data could gain. */
function frameFault({ rules, state }: Judged, seat: string, names: readonly string[]): Fault | null {
  const kind = names[1];
  let value = engine.view(state, seat).frames[kind];
  if (value === undefined) {
    const suggestion = `Check it while the frame is open, or expect "frames.${kind}: null".`;
    return { message: `No "${kind}" frame is open here, so all under "frames.${kind}" is absent.`, suggestion };
  }
  for (let depth = 2; depth < names.length; depth++) {
    const holder = Object(value) as Record<string, unknown>;
    value = holder[names[depth]];
    if (names[depth] in holder || (Array.isArray(holder) && /^\d+$/.test(names[depth]))) continue;
    if (depth > 2 && !walk(rules, rules.get(Frames, kind).schema, names, 2, true)) return null;
    const shape = Object.fromEntries(Object.keys(holder).map((key) => [key, z.unknown()]));
    return nowhere(names, depth, [z.object(shape)]);
  }
  return null;
}

export function deadPaths(judged: Judged): Finding[] {
  const { rules, step } = judged;
  return seatExpectations(step).flatMap(([seat, { sees }]) => {
    if (!sees || !isSeat(rules.seats, seat)) return [];
    const view = viewSchema(rules, seat);
    return Object.entries(sees).flatMap(([written, expected]) => {
      const [names, isAbsent] = [namesInPath(written), show(expected) === show(null)];
      const fault = GIVEN.test(written)
        ? { message: `"${written}" only repeats the position.`, suggestion: 'Expect something that play decides.' }
        : (walk(rules, view, names, 0, isAbsent) ??
          (isAbsent && names[0] === 'frames' && names.length > 2 ? frameFault(judged, seat, names) : null));
      return fault ? { path: ['expect', seat, 'sees', written], ...fault } : [];
    });
  });
}
