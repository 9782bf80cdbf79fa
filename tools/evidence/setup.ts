import { afterAll, afterEach, beforeEach, expect } from 'vitest';
import { ENTERED, startCounting, stopCounting } from './hits.ts';
import type { Findings } from './results.ts';

beforeEach(() => startCounting());

afterEach((context) => {
  const ran = stopCounting();
  const findings = context.task.meta as Findings;
  if (!findings.claims && !context.task.fullTestName.includes('@rule')) return;
  // The imported `expect` and the test's own count apart.
  const assertions = expect.getState().assertionCalls + context.expect.getState().assertionCalls;
  Object.assign(findings, { ran, assertions });
});

// All that the worker has entered so far, since an earlier file may have filled a cache for this one.
// eslint-disable-next-line no-empty-pattern
afterAll(({}, file) => {
  const entered = (globalThis as { [ENTERED]?: Uint8Array })[ENTERED];
  Object.assign(file.meta, { entered: entered && Buffer.from(entered).toString('base64') });
});
