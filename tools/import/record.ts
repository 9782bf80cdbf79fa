// What an import leaves beside a page, so that the next one can tell an edit from a change of the source.
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod';
import { readText } from '../files.ts';

const recordSchema = z.object({
  version: z.literal(1),
  /** The file's path from the project's root. */
  source: z.string(),
  date: z.string().nullable(),
  headings: z.array(z.tuple([z.string(), z.string()])),
  references: z.array(
    z.object({
      kind: z.enum(['link', 'image', 'file', 'symbol']),
      target: z.string(),
      line: z.number(),
      url: z.string().optional(),
      fault: z.string().optional(),
    }),
  ),
  /** The file as it was, from which links can be mended when it is gone. */
  text: z.string(),
  /** The page as it was written, without anybody's edits. */
  page: z.string(),
});

export type ImportRecord = z.infer<typeof recordSchema>;

export function recordFile(slug: string): string {
  return `audits/${slug}/.import.json`;
}

/** Every name in audits/, whatever it holds. */
export function namesInAudits(root: string): string[] {
  return existsSync(join(root, 'audits/')) ? readdirSync(join(root, 'audits')).sort() : [];
}

function readRecord(path: string): ImportRecord | null {
  try {
    return recordSchema.parse(JSON.parse(readText(path)));
  } catch {
    return null;
  }
}

/** By slug. One that is damaged, or of another version, is null. */
export function readRecords(root: string): Map<string, ImportRecord | null> {
  const slugs = namesInAudits(root).filter((slug) => existsSync(join(root, recordFile(slug))));
  return new Map(slugs.map((slug) => [slug, readRecord(join(root, recordFile(slug)))]));
}
