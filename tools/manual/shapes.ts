// Puts a schema into words, for the reference.
import * as z from 'zod';
import { factionSchema, seatSchema } from '../../engine/internal.ts';
import { alternatives } from '../../engine/staging/index.ts';
import { code } from './markdown.ts';

type Schema = z.core.$ZodType;

const MOST_LISTED = 12;

function isFaction(schema: Schema): boolean {
  const { def } = (schema as z.core.$ZodTypes)._zod;
  return schema === seatSchema || schema === factionSchema || ('innerType' in def && isFaction(def.innerType));
}

function listed(values: readonly unknown[]): string {
  return values.length > MOST_LISTED ? 'id' : values.map((value) => code(String(value))).join(', ');
}

/** With `fields`, an object is written out; without, its fields get rows of their own. */
export function describe(schema: Schema, fields = true): string {
  const inner = (each: Schema): string => describe(each, fields);
  const words = alternatives(schema).map((def) => {
    if (def.type === 'enum') return listed(Object.values(def.entries));
    if (def.type === 'literal') return listed(def.values);
    if (def.type === 'array') return `list of ${inner(def.element)}`;
    if (def.type === 'record') return `map from ${inner(def.keyType)} to ${inner(def.valueType)}`;
    if (def.type === 'object' && fields)
      return `{ ${Object.entries(def.shape)
        .map(([key, value]) => `${code(key)}: ${inner(value)}`)
        .join('; ')} }`;
    if (def.type === 'string') return isFaction(schema) ? 'faction' : 'text';
    return { boolean: '`true`, `false`', object: 'map', unknown: 'anything' }[def.type as string] ?? def.type;
  });
  const isNullable = z.safeParse(schema, null).success && !words.some((word) => ['null', 'anything'].includes(word));
  return [...words, ...(isNullable ? ['null'] : [])].join(' or ');
}

/** Every path that ends in a plain value or a list of them, with what is found there. */
export function pathsIn(schema: Schema, path: string): [string, string][] {
  const below = alternatives(schema).flatMap((def): [string, string][] => {
    if (def.type === 'object') return Object.entries(def.shape).flatMap(([key, at]) => pathsIn(at, `${path}.${key}`));
    if (def.type === 'record') return pathsIn(def.valueType, `${path}.${isFaction(def.keyType) ? 'FACTION' : 'ID'}`);
    const holdsMaps = def.type === 'array' && alternatives(def.element).some(({ type }) => type === 'object');
    return holdsMaps ? pathsIn(def.element, `${path}.N`) : [];
  });
  const isPlain = alternatives(schema).some(({ type }) => !['object', 'record', 'array', 'null'].includes(type));
  return below.length === 0 || isPlain ? [[path, describe(schema, false)], ...below] : below;
}

/** The least value of a schema's shape. */
export function blank(schema: Schema): unknown {
  const [def] = alternatives(schema);
  if (def.type === 'object') return Object.fromEntries(Object.entries(def.shape).map(([key, at]) => [key, blank(at)]));
  if (def.type === 'array') return [];
  return def.type === 'record' ? {} : isFaction(schema) ? 'emperor' : Symbol(def.type);
}
