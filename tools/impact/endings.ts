import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { compileFunction } from 'node:vm';
import { build } from 'esbuild';
import { parse } from 'yaml';
import type { State } from '../../engine/index.ts';
import type * as staging from '../../engine/staging/index.ts';
import { readFixture } from '../catalog/names/read.ts';
import { UsageError } from '../commands/options.ts';
import { runName } from '../evidence/results.ts';
import { PACKAGE_ROOT, readText } from '../files.ts';
import { NODE_SCRIPT } from '../node-script.ts';

const ENTRY = 'engine/staging/index.ts';

type Staging = Pick<typeof staging, 'fixtureSchema' | 'runsOf' | 'play'>;

interface Ending {
  /** Null if it passed. */
  failure: string | null;
  state: object;
}

/** One value of the final state, as JSON; null where there is none. */
export interface Shift {
  path: string;
  before: string | null;
  after: string | null;
}

export interface RunShift {
  run: string;
  before: 'passed' | 'failed';
  after: 'passed' | 'failed';
  /** Why it fails now. */
  failure: string | null;
  values: Shift[];
}

/** The project's own engine, or ours if it has none. Both sides use the packages that are installed now. */
export async function loadEngine(root: string, when: string): Promise<Staging> {
  try {
    const { outputFiles } = await build({
      entryPoints: [join(existsSync(join(root, ENTRY)) ? root : PACKAGE_ROOT, ENTRY)],
      ...NODE_SCRIPT,
      packages: 'external',
      logLevel: 'silent',
    });
    const module = { exports: {} };
    compileFunction(`"use strict";${outputFiles[0].text}`, ['module', 'require'])(
      module,
      createRequire(import.meta.url),
    );
    return module.exports as Staging;
  } catch (error) {
    throw new UsageError(`The engine does not load ${when}: ${(error as Error).message}`);
  }
}

/** A state without its counters, which any change to the kernel would move. */
function positionOf({ table, own, hidden, stack }: State): object {
  return { table, own, hidden, stack: stack.map(({ kind, step, data }) => ({ kind, step, data })) };
}

function endingOf({ play }: Staging, run: staging.Run): Ending {
  const judged = play(run);
  const { failure } = judged;
  // A missed expectation stops the run, which would hide where it ends.
  const unjudged = { ...run, steps: run.steps.map((step) => ({ ...step, expect: undefined })) };
  const { steps, opening, staged } = failure ? play(unjudged) : judged;
  const state = steps.at(-1)?.state ?? opening?.state ?? staged;
  const checks = failure?.checks.map(({ label, expected, actual }) => `${label} is ${actual}, not ${expected}`);
  return {
    failure: failure && (checks?.join('; ') || failure.message),
    state: state ? positionOf(state) : {},
  };
}

/** Falls back on that engine's own schema, since ours may not know a name or a key that it does. */
function fixtureAt(engine: Staging, path: string): staging.Fixture {
  const text = readText(path);
  return readFixture(path, text, [])?.fixture ?? (engine.fixtureSchema.parse(parse(text)) as staging.Fixture);
}

/** How each run of a fixture ends. Null if it cannot be read. */
export function endingsOf(engine: Staging, path: string): Map<string, Ending> | null {
  let fixture: staging.Fixture;
  try {
    fixture = fixtureAt(engine, path);
  } catch {
    return null;
  }
  return new Map(engine.runsOf(fixture).map((run) => [runName(run), endingOf(engine, run)]));
}

function hasParts(value: unknown): value is Record<string, unknown> {
  if (Array.isArray(value)) return value.some((item) => typeof item === 'object');
  return typeof value === 'object' && value !== null;
}

function shifts(before: unknown, after: unknown, path: readonly string[]): Shift[] {
  const [was, is] = [JSON.stringify(before) ?? null, JSON.stringify(after) ?? null];
  if (was === is) return [];
  if (!hasParts(before) || !hasParts(after)) return [{ path: path.join('.'), before: was, after: is }];
  const keys = new Set([...Object.keys(before), ...Object.keys(after)]);
  return [...keys].flatMap((key) => shifts(before[key], after[key], [...path, key]));
}

/** The runs on both sides whose verdict or final state differs. */
export function compareEndings(before: Map<string, Ending>, after: Map<string, Ending>): RunShift[] {
  const verdict = ({ failure }: Ending): RunShift['before'] => (failure === null ? 'passed' : 'failed');
  return [...after].flatMap(([run, now]) => {
    const then = before.get(run);
    if (!then) return [];
    const values = shifts(then.state, now.state, []);
    if (values.length === 0 && verdict(then) === verdict(now)) return [];
    return { run, before: verdict(then), after: verdict(now), failure: now.failure, values };
  });
}
