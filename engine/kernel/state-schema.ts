import * as z from 'zod';
import { TALLY } from './effects.ts';
import { Frames } from './frames.ts';
import type { Rules } from './rules.ts';
import { rulesetSchema } from './rulesets.ts';
import { seatSchema } from './seats.ts';
import { slicesIn, type ZoneName } from './slices.ts';
import type { World } from './world.ts';

/** Far above any game's, and far enough below 2^53 to be counted on from. */
const count = z.int().nonnegative().max(1e12);

const effectsSchema = z.array(
  z
    .strictObject({
      id: z.string(),
      seat: seatSchema.nullable(),
      until: z.string(),
      value: z.union([z.string(), count]),
    })
    .refine(({ id, value }) => !id.startsWith(TALLY) || typeof value === 'number', 'a tally must be a number'),
);

const frameSchema = z.strictObject({
  id: count,
  kind: z.string(),
  step: z.string(),
  round: count,
  on: count,
  turns: z.record(seatSchema, count),
  data: z.unknown(),
  caller: count.optional(),
  result: z.unknown().optional(),
});

function buildStateSchema(world: World, rules: Rules): z.ZodType {
  const zone = (shape: z.ZodRawShape, name: ZoneName): z.ZodType => {
    const packs = Object.fromEntries(slicesIn(rules, name).map((slice) => [slice.id, slice.schema]));
    return z.strictObject({ ...shape, packs: z.strictObject(packs) });
  };
  const bySeat = (schemaOf: (seat: string) => z.ZodType): z.ZodType =>
    z.strictObject(Object.fromEntries(rules.seats.map((seat) => [seat, schemaOf(seat)])));
  return z.strictObject({
    ruleset: rulesetSchema,
    table: zone({ ...world.table.shape, effects: effectsSchema }, 'table'),
    own: bySeat((seat) => zone(world.own.shape, { seat })),
    hidden: zone(world.hidden.shape, 'hidden'),
    random: z.strictObject({ key: z.array(z.uint32()).length(8), counter: count }),
    stack: z.array(frameSchema).max(100),
    counters: z.strictObject({
      frames: count,
      publicEvents: count,
      privateEvents: bySeat(() => count),
      actions: bySeat(() => count),
    }),
  });
}

// Compiling a schema costs far more than using it. The frames in play stand for the set of packs.
const stateSchemas = new WeakMap<object, z.ZodType>();

export function stateSchema(world: World, rules: Rules): z.ZodType {
  const key = rules.all(Frames);
  let schema = stateSchemas.get(key);
  if (!schema) stateSchemas.set(key, (schema = buildStateSchema(world, rules)));
  return schema;
}

export function describeIssue({ issues: [issue] }: z.ZodError): string {
  return issue.path.length > 0 ? `${issue.path.join('.')}: ${issue.message}` : issue.message;
}
