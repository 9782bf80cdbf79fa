import { existsSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod';
import { hashOf, listFiles, readText } from '../files.ts';
import { Freshness } from './freshness.ts';
import { RESULTS_VERSION, failuresOf, readResult, writeResult, type FileResult } from './results.ts';

export interface Shard {
  /** From 1. */
  index: number;
  count: number;
}

/** It goes by the path alone, so that machines agree whatever results each has stored. */
export function inShard(file: string, { index, count }: Shard): boolean {
  return parseInt(hashOf(file).slice(0, 8), 16) % count === index - 1;
}

export class MergeError extends Error {}

export interface Merged {
  merged: string[];
  /** Results of other code or tests than those here, each with the first path that differs. */
  stale: { file: string; differs: string }[];
  failing: string[];
}

const traceSchema = z.object({ engine: z.string().regex(/^\w+$/), parts: z.string() });

const resultSchema = z.object({
  version: z.literal(RESULTS_VERSION),
  runner: z.enum(['node', 'vitest']).optional(),
  inputs: z.record(z.string(), z.string()),
  trace: traceSchema.optional(),
  lensTraces: z.record(z.string(), traceSchema).optional(),
  read: z.string().optional(),
  error: z.string().nullable(),
  partial: z.boolean(),
  tests: z.array(
    z.looseObject({
      name: z.string(),
      line: z.number(),
      outcome: z.enum(['passed', 'failed', 'not-run']),
      message: z.string().nullable(),
      ran: z.array(z.string()).optional(),
    }),
  ),
});

function readForeign(folder: string, name: string): [file: string, result: FileResult] {
  const [file, path] = [name.replace(/\.json$/, ''), join(folder, name)];
  try {
    const result = resultSchema.parse(JSON.parse(readText(path)));
    if (!(file in result.inputs)) throw new Error(`it is not stamped with ${file}`);
    return [file, result];
  } catch (error) {
    const issue = error instanceof z.ZodError ? error.issues[0] : undefined;
    const cause = issue ? `${issue.path.join('.')}: ${issue.message}` : (error as Error).message;
    throw new MergeError(`${path} is not a stored result (${cause}). Name a copy of .cache/results.`);
  }
}

function readFolder(folder: string): [file: string, result: FileResult][] {
  const names = existsSync(`${folder}/`) ? listFiles(folder).filter((name) => name.endsWith('.json')) : [];
  if (names.length === 0) throw new MergeError(`"${folder}" holds no results. Name a copy of .cache/results.`);
  return names.map((name) => readForeign(folder, name));
}

function hasFailed(result: FileResult): boolean {
  return failuresOf('', result).length > 0;
}

/** Of two results of the same inputs, a failure is never lost, and a whole run beats a part of one. */
function weight(result: FileResult): number {
  return hasFailed(result) ? 2 : Number(!result.partial);
}

/** Adds other machines' results to the project's. Every folder is read before anything is written. */
export async function mergeResults(root: string, folders: readonly string[]): Promise<Merged> {
  const freshness = await Freshness.of(root);
  const stale: Merged['stale'] = [];
  const best = new Map<string, FileResult>();
  for (const [file, result] of folders.flatMap(readFolder)) {
    const differs = freshness.staleBy(result);
    if (differs) {
      stale.push({ file, differs });
      continue;
    }
    const rival = best.get(file) ?? readResult(root, file);
    best.set(file, rival && !freshness.staleBy(rival) && weight(rival) > weight(result) ? rival : result);
  }
  for (const [file, result] of best) writeResult(root, file, result);
  return {
    merged: [...best.keys()],
    stale: stale.filter(({ file }) => !best.has(file)),
    failing: [...best].filter(([, result]) => hasFailed(result)).map(([file]) => file),
  };
}
