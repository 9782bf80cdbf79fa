import * as z from 'zod';
import { fixtureSchema, MODES, type Position } from '../../../engine/staging/index.ts';
import { factionSchema } from '../../../engine/core.ts';

export const MOST_MOVES = 5000;
export const LONGEST_TITLE = 200;
const LONGEST_NOTE = 400;
const MOST_NOTES = 5;

const moveSchema = z.strictObject({
  seat: factionSchema,
  action: z.strictObject({
    type: z.string(),
    answers: z.record(z.string(), z.union([z.string(), z.number(), z.boolean()])).optional(),
  }),
  by: z.enum(['reader', 'bot', 'table']),
});
export type SavedMove = z.infer<typeof moveSchema>;

const positionSchema = fixtureSchema.shape.position;

export const draftSchema = z.strictObject({
  title: z.string().max(LONGEST_TITLE),
  claims: z.array(z.string()),
  mode: z.enum(MODES),
  position: positionSchema,
  /** The position as it was when the Set-up phase was chosen, which can hold little of it. */
  beforeSetup: positionSchema.optional(),
  moves: z.array(moveSchema).max(MOST_MOVES),
  /** The changes that the fixture is to expect, by key. */
  picked: z.array(z.string()),
  /** Of a case made from a game: what is real in it, and what stands in. */
  notes: z.array(z.string().max(LONGEST_NOTE)).max(MOST_NOTES).optional(),
});

/** All that the sandbox holds, and so all that a link carries. */
export type Draft = Omit<z.infer<typeof draftSchema>, 'position' | 'beforeSetup'> & {
  position: Position;
  beforeSetup?: Position;
};

export type Staging = Pick<Draft, 'position' | 'mode' | 'beforeSetup'>;

export const BLANK: Draft = {
  title: '',
  claims: [],
  mode: 'basic',
  position: { seats: ['atreides', 'harkonnen'], phase: 'shipment' },
  beforeSetup: undefined,
  moves: [],
  picked: [],
  notes: undefined,
};

export function firstIssue({ issues: [{ path, message }] }: z.ZodError): string {
  return path.length > 0 ? `${path.join('.')}: ${message}` : message;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
