// The shape of each request's body.
import * as z from 'zod';
import { LEVELS } from '../../../engine/bots/index.ts';
import { factionSchema, ordersSchema, type Answers } from '../../../engine/internal.ts';
import { CLOCK_SECONDS, LIMITS } from '../protocol.ts';
import { RoomError } from './failure.ts';

/** Control characters, and the marks that turn the direction of the text around them. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\u202A-\u202E\u2066-\u2069]/u;
const VISIBLE = /[^\s\p{Default_Ignorable_Code_Point}]/u;
const LONGEST_PROBLEM = 200;

function words(most: number, lines: 'one line' | 'lines'): z.ZodString {
  const flat = (text: string): string => (lines === 'lines' ? text.replace(/[\t\r\n]/g, ' ') : text);
  return z
    .string()
    .trim()
    .max(most, `it may be at most ${most} characters long`)
    .refine((text) => VISIBLE.test(text), 'it may not be blank')
    .refine((text) => !UNPRINTABLE.test(flat(text)), 'it may not hold control characters');
}

const name = words(LIMITS.name, 'one line');
const id = z.string().max(100);
const seat = id.pipe(factionSchema);
const member = z.int();
const level = z.enum(LEVELS);
const request = z
  .string()
  .max(LIMITS.requestId)
  .regex(/^[!-~]+$/, 'it must be printable ASCII, without spaces');

export const createBody = z.strictObject({
  name,
  seat: seat.optional(),
  bots: z.record(id, level).default({}),
  ruleset: z
    .strictObject({
      factions: z.array(seat),
      advanced: z.boolean().default(false),
      modules: z.array(id).default([]),
      preset: z.string().max(LIMITS.preset).optional(),
      rulings: z.record(id, id).default({}),
    })
    .optional(),
  save: z.string().max(LIMITS.save, `it may be at most ${LIMITS.save} characters long`).optional(),
});

export const emptyBody = z.strictObject({});
export const joinBody = z.strictObject({ name });
export const recoveryBody = z.strictObject({ signOutOthers: z.boolean().default(false) });
export const recoverBody = z.strictObject({ recovery: id, replace: z.boolean().default(true) });

export const seatsBody = z.discriminatedUnion('type', [
  z.strictObject({ request, type: z.enum(['sit', 'clear']), seat }),
  z.strictObject({ request, type: z.enum(['stand', 'resume']) }),
  z.strictObject({ request, type: z.literal('ready'), ready: z.boolean() }),
  z.strictObject({ request, type: z.enum(['add-bot', 'stand-in']), seat, level }),
  z.strictObject({ request, type: z.literal('give'), seat, member }),
  z.strictObject({ request, type: z.enum(['make-host', 'remove']), member }),
  z.strictObject({ request, type: z.literal('set-clock'), seconds: z.literal([...CLOCK_SECONDS, null]) }),
  z.strictObject({ request, type: z.literal('pause-clock'), paused: z.boolean() }),
  z.strictObject({ request, type: z.literal('rename'), name }),
]);

/** The engine checks the answers, against the form that they are for. */
export const actionBody = z.strictObject({
  request,
  action: z.strictObject({ type: id, prompt: z.string().max(200), answers: z.custom<Answers>().optional() }),
});

export const ordersBody = z.strictObject({ request, orders: ordersSchema });

export const talkBody = z.strictObject({
  request,
  text: words(LIMITS.message, 'lines'),
  to: z.array(member).max(LIMITS.members).nullish(),
});

export const dealsBody = z.discriminatedUnion('type', [
  z.strictObject({
    request,
    type: z.literal('propose'),
    to: z.array(seat).min(1, 'it must name a seat'),
    terms: words(LIMITS.terms, 'lines'),
    private: z.boolean(),
  }),
  z.strictObject({ request, type: z.enum(['accept', 'decline', 'withdraw']), deal: id }),
]);

export function parseBody<Body>(schema: z.ZodType<Body>, text: string): Body {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    throw new RoomError('bad-request', 'The body of the request is not JSON.');
  }
  const parsed = schema.safeParse(json);
  if (parsed.success) return parsed.data;
  const [{ path, message }] = parsed.error.issues;
  const problem = `${path.length > 0 ? `"${path.join('.')}"` : 'The request'} is not valid: ${message}`;
  throw new RoomError('bad-request', `${problem.slice(0, LONGEST_PROBLEM)}.`);
}
