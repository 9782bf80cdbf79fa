import { z } from 'zod';
import { AUDIT_KINDS, BASES, SOURCE_KINDS, idsOf } from '../report/vocabulary.ts';
import { CLAIM_ID } from './ids.ts';

const text = z.string().trim().min(1);
const texts = z.array(text).default([]);
const claimId = z.string().regex(CLAIM_ID, 'expected lower-case words joined by dots, such as "battle.tie"');
const optional = <T extends z.ZodType>(schema: T): z.ZodDefault<z.ZodNullable<T>> => schema.nullable().default(null);

/** Astro's YAML parser turns a date into a Date; ours leaves it as text. */
const day = z.preprocess(
  (value) => (value instanceof Date ? value.toISOString().slice(0, 10) : value),
  z.iso.date('expected a date such as 2026-12-25'),
);

/** Sources often give only a year or a month. */
const roughDate = z.preprocess(
  (value) => (typeof value === 'number' ? String(value) : value),
  z.string().regex(/^\d{4}(-(0[1-9]|1[0-2])(-(0[1-9]|[12]\d|3[01]))?)?$/, 'expected YYYY, YYYY-MM or YYYY-MM-DD'),
);

/** Other keys are left for Starlight. */
export const frontMatterSchema = z.object({
  title: text,
  /** The day that it was written. */
  date: day,
  kind: z.enum(AUDIT_KINDS),
  /** Groups audits in the index and the sidebar. */
  topic: text,
  /** One line on what is and is not covered. */
  scope: text,
  /** The findings, in a sentence or two. */
  summary: text,
});

export const sourceSchema = z.strictObject({
  title: text,
  kind: z.enum(SOURCE_KINDS),
  edition: optional(z.union([text, z.number().transform(String)])),
  date: optional(roughDate),
  url: optional(z.url({ protocol: /^https?$/, error: 'expected an http or https address' })),
  /** What it covers, and how far it can be trusted. */
  scope: text,
  read: z.enum(['first-hand', 'reported']),
  /** The sources through which a reported one is known. */
  reportedBy: texts,
  /** The sources that this one reports. */
  reports: texts,
});

export const claimPropsSchema = z.strictObject({
  id: claimId,
  basis: z.enum(idsOf(BASES)),
  /** Each is `source-id` or `source-id#locator`. */
  sources: texts,
  /** Implementations that were checked and agree. */
  agrees: texts,
  /** Absent for both games. */
  mode: optional(z.enum(['basic', 'advanced'])),
  module: optional(text),
  /** Its former id, and the ids of rules that it covers. */
  aliases: z.array(claimId).default([]),
  supersedes: z.preprocess((value) => (typeof value === 'string' ? [value] : value), z.array(claimId).default([])),
  /** Why software cannot enforce it. */
  exempt: optional(text),
  /** The engine ruling that switches it. */
  ruling: optional(text),
});

export const readingPropsSchema = z.strictObject({
  /** Source ids; empty for this project's own reading. */
  holders: texts,
  default: z.boolean().default(false),
  date: optional(roughDate),
  superseded: z.boolean().default(false),
});

export const comparePropsSchema = z.strictObject({
  /** `<audit>/<name>`, with a branch for each reading. */
  fixture: text,
  ruling: text,
  readings: z.array(text).refine((ids) => ids.length === 2 && ids[0] !== ids[1], 'expected two different readings'),
  mode: optional(z.enum(['basic', 'advanced'])),
  seat: optional(text),
});

export const positionPropsSchema = z.strictObject({
  /** `<audit>/<name>`. */
  fixture: text,
  mode: optional(z.enum(['basic', 'advanced'])),
  seat: optional(text),
  branch: optional(text),
});
