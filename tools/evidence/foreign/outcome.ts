import { claimsInTitle } from '../../anchors/titles.ts';
import { isAssertionOfTest, type Raised } from '../assertion.ts';
import type { Findings, TestResult } from '../results.ts';
import type { Job } from './process.ts';

/** What either runner saw of a test. */
export interface Seen extends Findings {
  /** Its suites' titles, then its own. */
  titles: string[];
  line?: number;
  failure?: { message: string; raised?: Raised };
  skip: boolean;
  todo: boolean;
  /** It is expected to fail. */
  fails: boolean;
}

export interface FileRun {
  /** A failure outside its tests. */
  error: string | null;
  timedOut: boolean;
  tests: TestResult[];
  /** The project's files that it imported or read. */
  loaded: string[];
}

function judge({ failure, skip, todo, fails, assertions }: Seen): Pick<TestResult, 'outcome' | 'message'> {
  const notRun = (message: string): ReturnType<typeof judge> => ({ outcome: 'not-run', message });
  if (todo) return notRun('It is still to do.');
  if (failure) return { outcome: 'failed', message: failure.message };
  if (skip) return notRun('It was skipped.');
  if (fails) return notRun('It is expected to fail, so it shows nothing.');
  return assertions ? { outcome: 'passed', message: null } : notRun('It asserts nothing, so it shows nothing.');
}

export function toResult(seen: Seen, job: Job): TestResult {
  const { titles, line = 1, facets, ran = [], failure } = seen;
  const claims = [...new Set([...(Array.isArray(seen.claims) ? seen.claims : []), ...titles.flatMap(claimsInTitle)])];
  return {
    name: titles.join(' > '),
    line,
    ...judge(seen),
    ...(isAssertionOfTest(failure?.raised, job) && { byAssertion: true }),
    ...(claims.length > 0 && { claims, facets, ran }),
  };
}
