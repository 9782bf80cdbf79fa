import * as z from 'zod';
import { TALLY } from './effects.ts';
import { Frames } from './frames.ts';
import type { Rules } from './rules.ts';
import { inventorySchema, rulesetSchema } from './rulesets.ts';
import { seatSchema } from './seats.ts';
import { slicesIn, zoneNames, zoneOf, type ZoneName } from './slices.ts';
import type { Seat, State } from './state.ts';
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

/** The parts of a state's schema that depend on the packs in play. */
interface Varying {
  packs(zone: ZoneName): z.ZodType;
  bySeat(schemaOf: (seat: Seat) => z.ZodType): z.ZodType;
}

function stateSchema(world: World, { packs, bySeat }: Varying): z.ZodType {
  const zone = (shape: z.ZodRawShape, name: ZoneName): z.ZodType => z.strictObject({ ...shape, packs: packs(name) });
  return z.strictObject({
    ruleset: rulesetSchema,
    components: inventorySchema,
    table: zone({ ...world.table.shape, effects: effectsSchema }, 'table'),
    own: bySeat((seat) => zone(world.own.shape, { seat })),
    hidden: zone(world.hidden.shape, 'hidden'),
    random: z.strictObject({
      key: z.array(z.uint32()).length(8),
      counter: count,
      stacked: z.array(z.array(z.string())).optional(),
    }),
    stack: z.array(frameSchema).max(100),
    counters: z.strictObject({
      frames: count,
      publicEvents: count,
      privateEvents: bySeat(() => count),
      actions: bySeat(() => count),
    }),
  });
}

function exactly(rules: Rules): Varying {
  return {
    packs: (zone) => z.strictObject(Object.fromEntries(slicesIn(rules, zone).map(({ id, schema }) => [id, schema]))),
    bySeat: (schemaOf) => z.strictObject(Object.fromEntries(rules.seats.map((seat) => [seat, schemaOf(seat)]))),
  };
}

const ANY_PACKS: Varying = {
  packs: () => z.record(z.string(), z.unknown()),
  bySeat: (schemaOf) => z.record(z.string(), schemaOf('' as Seat)),
};

// Compiling a schema costs far more than using it.
const schemas = new WeakMap<object, z.ZodType>();

function schemaFor(key: object, build: () => z.ZodType): z.ZodType {
  let schema = schemas.get(key);
  if (!schema) schemas.set(key, (schema = build()));
  return schema;
}

function hasJust(record: object, keys: readonly string[]): boolean {
  return Object.keys(record).length === keys.length && keys.every((key) => Object.hasOwn(record, key));
}

/** Checks the seats and slices that `ANY_PACKS` leaves open, and writes each parsed slice into `parsed`. */
function fitsPacks(rules: Rules, state: State, parsed: State): boolean {
  const { own, counters } = state;
  if (![own, counters.privateEvents, counters.actions].every((record) => hasJust(record, rules.seats))) return false;
  return zoneNames(rules).every((name) => {
    const slices = slicesIn(rules, name);
    const { packs } = zoneOf(state, name);
    const ids = slices.map(({ id }) => id);
    if (!hasJust(packs, ids)) return false;
    return slices.every(({ id, schema }) => {
      const slice = schema.safeParse(packs[id]);
      zoneOf(parsed, name).packs[id] = slice.data;
      return slice.success;
    });
  });
}

/** One schema serves every set of packs. The schema of a game's own set is built only to word what is wrong. */
export function parseState(world: World, rules: Rules, state: State): z.ZodSafeParseResult<unknown> {
  const parsed = schemaFor(world, () => stateSchema(world, ANY_PACKS)).safeParse(state);
  if (parsed.success && fitsPacks(rules, state, parsed.data as State)) return parsed;
  // The frames in play stand for the set of packs.
  return schemaFor(rules.all(Frames), () => stateSchema(world, exactly(rules))).safeParse(state);
}

export function describeIssue({ issues: [issue] }: z.ZodError): string {
  return issue.path.length > 0 ? `${issue.path.join('.')}: ${issue.message}` : issue.message;
}
