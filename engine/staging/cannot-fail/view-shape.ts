// What a seat's view can hold, read from the schemas of the state.
import * as z from 'zod';
import { Frames, seatSchema, slicesIn, type Rules, type Seat } from '../../kernel/index.ts';
import { dune } from '../../phases/index.ts';

const text = z.string();

const question = z.object({
  kind: text,
  step: text,
  title: text,
  claim: text,
  window: text.nullable(),
  routine: z.boolean(),
  awaiting: z.array(seatSchema),
});

const prompt = z.object({
  id: text,
  type: text,
  label: text,
  claim: text,
  timing: text,
  params: z.unknown(),
  barred: z.object({ code: text, message: text, claim: text.nullable() }).optional(),
});

const effect = z.object({ id: text, seat: seatSchema.nullable(), until: text, value: z.union([text, z.number()]) });

/** A frame makes up what it shows as it goes, so that part is open. */
export function viewSchema(rules: Rules, seat: Seat): z.ZodType {
  const packs = (zone: 'table' | { seat: Seat }): z.ZodType =>
    z.object(Object.fromEntries(slicesIn(rules, zone).map(({ id, schema }) => [id, schema])));
  const frames = rules.all(Frames).flatMap(({ kind, show }) => (show ? [[kind, z.unknown()] as const] : []));
  return z.object({
    seat: seatSchema,
    ruleset: z.object({
      factions: z.array(seatSchema),
      advanced: z.boolean(),
      modules: z.array(text),
      rulings: z.record(text, text),
    }),
    table: z.object({ ...dune.table.shape, effects: z.array(effect), packs: packs('table') }),
    own: z.object({ ...dune.own.shape, packs: packs({ seat }) }),
    frames: z.object(Object.fromEntries(frames)),
    question: question.nullable(),
    prompts: z.array(prompt),
  });
}

/** The schemas that a value may fit, with every union and wrapper opened. */
export function alternatives(schema: z.core.$ZodType): z.core.$ZodTypes['_zod']['def'][] {
  const { def } = (schema as z.core.$ZodTypes)._zod;
  if ('innerType' in def) return alternatives(def.innerType);
  if (def.type === 'union') return def.options.flatMap(alternatives);
  return def.type === 'pipe' ? alternatives(def.out) : [def];
}
