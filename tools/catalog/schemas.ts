import * as z from 'zod';
import { AUDIT_KINDS, BASES, NEARNESS, PRIORITIES, SOURCE_KINDS, idsOf } from '../report/vocabulary.ts';
import { datesIn } from './dates.ts';
import { CLAIM_ID } from './ids.ts';
import { SPELLINGS } from './spelling.ts';

const text = z.string().trim().min(1);
const id = text.meta({ spelling: 'id' });
const ids = z.array(id).default([]);
const name = text.meta({ spelling: 'name' });
const claimId = z
  .string()
  .regex(CLAIM_ID, 'expected lower-case words joined by dots, such as "battle.tie"')
  .meta({ spelling: 'id' });
const optional = <T extends z.ZodType>(schema: T): z.ZodDefault<z.ZodNullable<T>> => schema.nullable().default(null);

const day = z.iso.date('expected a date such as 2026-12-25').meta({ spelling: 'date' });

/** Sources often give only a year or a month. */
const roughDate = z
  .string()
  .refine((date) => datesIn(date)[0] === date, 'expected YYYY, YYYY-MM or YYYY-MM-DD')
  .meta({ spelling: 'date' });

/** "ecaz or moritani" is met by either. */
const need = text.transform((written) => written.split(/\s+or\s+/i).map(SPELLINGS.name));
const needs = z.union([need.transform((one) => [one]), z.array(need)]);

/** "last-turn:turn-6 or turn-8" is met by either reading. */
const condition = text
  .regex(/^[^:]+:[^:]+$/, 'expected a ruling and its readings, such as "last-turn:turn-6 or turn-8"')
  .transform((written) => {
    const [ruling, readings] = written.split(':');
    return { ruling: SPELLINGS.name(ruling), readings: readings.split(/\s+or\s+/i).map(SPELLINGS.name) };
  });

const oneOrMore = <T extends z.ZodType<string>>(one: T): z.ZodDefault<z.ZodType<string[]>> =>
  z.union([one.transform((only): string[] => [only]), z.array(one)]).default([]);

const anchor = z
  .string()
  .regex(/^[a-z0-9]+(-[a-z0-9]+)*$/, 'expected lower-case words joined by hyphens, such as "second-faq"')
  .meta({ spelling: 'id' });

export const frontMatterSchema = z.strictObject({
  title: text,
  /** The day that it was written, or null if that is not known. */
  date: day.nullable(),
  kind: z.enum(AUDIT_KINDS),
  /** Groups audits in the index and the sidebar. */
  topic: text,
  /** The factions and modules that its claims need, unless they say otherwise. */
  needs: needs.default([]),
  /** One line on what is and is not covered. */
  scope: text,
  /** The findings, in a sentence or two. */
  summary: text,
  /** Earlier audits that it adds to, and those that it stands in place of. */
  supplements: oneOrMore(id),
  replaces: oneOrMore(id),
});

export const topicsSchema = z.array(
  z.strictObject({
    topic: text,
    /** The audits that lead it, in order. */
    audits: ids,
    /** The home page shows those audits, and the page of rules puts the topic last. */
    featured: z.boolean().default(false),
  }),
);

export const sourceSchema = z.strictObject({
  title: text,
  kind: z.enum(SOURCE_KINDS),
  edition: optional(text),
  date: optional(roughDate),
  url: optional(z.url({ protocol: /^https?$/, error: 'expected an http or https address' })),
  /** The factions and modules that it brought out. No rule that needs one is older than it. */
  introduces: z.array(name).default([]),
  /** What it covers, and how far it can be trusted. */
  scope: text,
  read: z.enum(['first-hand', 'reported']),
  /** The sources through which a reported one is known. */
  reportedBy: ids,
  /** The sources that this one reports. */
  reports: ids,
  /** How near it comes to them. */
  nearness: optional(z.enum(idsOf(NEARNESS))),
});

export const claimPropsSchema = z.strictObject({
  id: claimId,
  basis: z.enum(idsOf(BASES)),
  /** Each is `source-id` or `source-id#locator`. */
  sources: z.array(text.meta({ spelling: 'citation' })).default([]),
  /** Implementations that were checked and agree. */
  agrees: ids,
  /** Absent for both games. */
  mode: optional(z.enum(['basic', 'advanced'])),
  module: optional(name),
  /** In place of the front matter's. */
  needs: needs.optional(),
  /** The factions and modules that must be absent. */
  without: z.array(name).default([]),
  /** It holds only in a game of this many. */
  players: optional(z.int().min(2).max(6)),
  /** The readings under which alone it holds. */
  under: z.array(condition).default([]),
  /** The readings under which alone a part of it holds. */
  partlyUnder: z.array(condition).default([]),
  /** An option that is off until a table takes it up. */
  variant: z.boolean().default(false),
  /** Its former id, and the ids of rules that it covers. */
  aliases: z.array(claimId).default([]),
  supersedes: oneOrMore(claimId),
  /** In place of its follow-up's reason. */
  because: optional(text),
  pending: optional(text),
  provisional: optional(text),
  /** Why software cannot enforce it. */
  exempt: optional(text),
  /** The engine ruling that switches it. */
  ruling: optional(name),
});

export const followUpPropsSchema = z.strictObject({
  id: anchor,
  /** The day that it was written. */
  date: day,
  title: text,
  reason: text,
  source: optional(id),
  said: optional(roughDate),
});

export const findingPropsSchema = z.strictObject({
  id: anchor,
  title: text,
  priority: z.enum(PRIORITIES),
  /** The day that it was written, if not its follow-up's or its audit's. */
  date: optional(day),
  /** `<audit>/<name>`. */
  probe: text,
  fails: oneOrMore(text),
  foundIn: optional(id),
  said: optional(roughDate),
});

export const readingPropsSchema = z.strictObject({
  /** Under a ruling, the id of one of its readings. */
  id: optional(name),
  /** Marks a reading that the claim's ruling lacks. */
  playable: z
    .boolean()
    .refine((is) => !is, 'expected false, since the engine decides what is playable')
    .optional(),
  /** The rule under this reading, in words that stand without the question. */
  states: optional(text),
  /** Source ids; empty for this project's own reading. */
  holders: ids,
  default: z.boolean().default(false),
  date: optional(roughDate),
  superseded: z.boolean().default(false),
});

export const comparePropsSchema = z.strictObject({
  /** `<audit>/<name>`, with a branch for each reading. */
  fixture: text,
  ruling: name,
  readings: z.array(name).refine((pair) => pair.length === 2 && pair[0] !== pair[1], 'expected two different readings'),
  mode: optional(z.enum(['basic', 'advanced'])),
  seat: optional(name),
});

export const positionPropsSchema = z.strictObject({
  /** `<audit>/<name>`. */
  fixture: text,
  mode: optional(z.enum(['basic', 'advanced'])),
  seat: optional(name),
  branch: optional(text),
});
