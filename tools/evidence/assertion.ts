// Tells a test's failed assertion from a crash.
import { isAbsolute } from 'node:path';
import { fileURLToPath } from 'node:url';
import { relativePath } from '../files.ts';

/** An error, or as much of one as another process can tell. */
export interface Raised {
  name?: unknown;
  message?: unknown;
  stack?: unknown;
  /** These two are set by matchers that are not Chai's. */
  matcherResult?: unknown;
  __vitest_error_context__?: unknown;
}

/** Tests and their helpers, by a path from the root. */
const TEST_CODE = /(^|[/._-])(__)?(test(s|ing)?|specs?|helpers?|support)(__)?[/._-]/;
/** Vitest fails these with a plain error. */
const PLAIN_FAILURE = /^(promise resolved .* instead of rejecting|Snapshot .* mismatched)/s;

function isAssertion({ name, message, matcherResult, __vitest_error_context__: matcher }: Raised): boolean {
  return /^Assertion/.test(String(name)) || !!(matcherResult ?? matcher) || PLAIN_FAILURE.test(String(message));
}

/** The project's file that is nearest to where an error was raised. */
function raisedIn({ stack }: Raised, root: string): string | undefined {
  return [...String(stack).matchAll(/^ +at (?:async )?(?:[^/\n]*? \()?(.+?)(?:\?.*)?:\d+:\d+\)?$/gm)]
    .map(([, place]) => (place.startsWith('file:') ? fileURLToPath(place) : place))
    .filter((path) => isAbsolute(path))
    .map((path) => relativePath(root, path))
    .find((file) => !/^\.|(^|\/)node_modules\//.test(file));
}

/** An `assert` in the code under test is an invariant, and breaking one is a crash. */
export function isAssertionOfTest(
  error: Raised | null | undefined,
  { root, files, anchored }: { root: string; files: readonly string[]; anchored: readonly string[] },
): boolean {
  if (!error || !isAssertion(error)) return false;
  const file = raisedIn(error, root);
  return file === undefined || files.includes(file) || (TEST_CODE.test(file) && !anchored.includes(file));
}
