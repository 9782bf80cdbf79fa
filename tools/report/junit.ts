// Results that another runner reported. They enter no anchor, so they raise a claim no higher than `tested`.
import type { Project } from '../catalog/project.ts';
import type { Freshness } from '../evidence/freshness.ts';
import { mayBeNamed } from '../evidence/junit/same-test.ts';
import { readImported } from '../evidence/junit/store.ts';
import { NEVER_RUN, resolve, type Trial } from './evidence.ts';

function isCurrent({ outcome, test }: Trial): boolean {
  return outcome !== 'stale' && test?.message !== NEVER_RUN;
}

/** A file that computes its claims stands under its own name until it has run. */
function isSame({ test: own }: Trial, { test: reported }: Trial): boolean {
  return !!own && !!reported && (own.name === own.file || mayBeNamed(own.name, reported.name));
}

/** Adds the reported tests to those run here. Where both know a test, a current result displaces one that is not. */
export function withJUnit(project: Project, freshness: Freshness, own: Trial[]): Trial[] {
  const reported = readImported(project.root).flatMap(({ path, inputs, tests }) => {
    const changed = freshness.changed(inputs);
    const stale = changed ? ({ outcome: 'stale', message: `${changed} has changed since.` } as const) : {};
    return tests.map(({ claims, ...stored }): Trial => {
      const test = { ...stored, ...stale, reportedIn: path };
      return { name: `"${test.name}"`, claims: resolve(project, claims), outcome: test.outcome, ran: [], test };
    });
  });
  if (reported.length === 0) return own;
  const without = (trial: Trial, others: Trial[], isTwin: (other: Trial) => boolean): Trial => ({
    ...trial,
    claims: trial.claims.filter((id) => !others.some((other) => other.claims.includes(id) && isTwin(other))),
  });
  const displaces = (one: Trial, other: Trial): boolean => isCurrent(one) || other.outcome !== 'stale';
  const current = own.filter(isCurrent);
  return [
    ...own.map((trial) =>
      isCurrent(trial) ? trial : without(trial, reported, (other) => displaces(other, trial) && isSame(trial, other)),
    ),
    ...reported.map((trial) => (isCurrent(trial) ? trial : without(trial, current, (other) => isSame(other, trial)))),
  ];
}
