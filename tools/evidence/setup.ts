import { afterEach, beforeEach, expect } from 'vitest';
import { startCounting, stopCounting } from './hits.ts';
import type { Findings } from './results.ts';

beforeEach(() => startCounting());

afterEach((context) => {
  const ran = stopCounting();
  const findings = context.task.meta as Findings;
  if (!findings.claims) return;
  // The imported `expect` and the test's own count apart.
  const assertions = expect.getState().assertionCalls + context.expect.getState().assertionCalls;
  Object.assign(findings, { ran, assertions });
});
