// Another project's tests run under its own runner and settings, in a new process for each trial.
import { mkdtempSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Project } from '../../catalog/project.ts';
import { runTestFiles } from '../../evidence/foreign/run.ts';
import type { TestResult } from '../../evidence/results.ts';
import { readText } from '../../files.ts';
import type { Session, TestEnding, Texts, Trial, TrialResult } from './trials.ts';

const RAN_AWAY = 'ran-away';

function endingOf({ outcome, byAssertion, ran }: TestResult, ranAway: boolean): TestEnding['ending'] {
  if (ran?.includes(RAN_AWAY)) return 'crashed';
  if (outcome !== 'failed') return 'passed';
  return byAssertion && !ranAway ? 'killed' : 'crashed';
}

export function theirSession(project: Project, texts: Texts, scratch: string, file: string): Session {
  const out = join(mkdtempSync(join(scratch, 't')), 'told');
  const replace = Object.fromEntries(
    texts.files.flatMap((each) => {
      const text = texts.of(each);
      return text === undefined ? [] : [[each, text]];
    }),
  );
  const imported = new Set<string>();
  const run = async ({ mutant, limits }: Trial, timeoutMs: number): Promise<TrialResult> => {
    writeFileSync(out, '');
    const env = { DUNE_AUDIT_TRIAL: JSON.stringify({ mutant, limits, out, ranAway: RAN_AWAY }) };
    const [{ tests, error, loaded }] = (
      await runTestFiles(project, [file], { replace, probe: false, env, timeoutMs })
    ).values();
    for (const each of loaded) imported.add(each);
    const lines = readText(out)
      .split('\n')
      .map((line) => line.split(' '));
    const told = (kind: string): number[] => lines.flatMap(([each, value]) => (each === kind ? Number(value) : []));
    const endings = tests.flatMap((test, index) => {
      // With no mutant, a test must pass outright to be a witness.
      if (!limits && (error !== null || test.outcome !== 'passed')) return [];
      const key = `${test.name} ${tests.slice(0, index).filter(({ name }) => name === test.name).length}`;
      return { key, claims: test.claims ?? [], ending: endingOf(test, told(RAN_AWAY).length > 0), reached: [], ms: 0 };
    });
    const usage = { turns: Math.max(1, ...told('turns')), polls: Math.max(1, ...told('polls')), idle: 0 };
    return { tests: endings, outside: told('reached'), usage };
  };
  return {
    isCareful: true,
    run,
    imported: () => project.files.filter((each) => imported.has(each)),
    close: async () => {},
  };
}
