// These files run in the tests' own processes, so they are plain JavaScript. The job is described in ../run.ts.
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { isAbsolute, relative, resolve, sep } from 'node:path';
import { fileURLToPath } from 'node:url';

const { readFileSync, appendFileSync } = fs;

export const job = JSON.parse(readFileSync(process.env.DUNE_AUDIT_JOB, 'utf8'));

/** At once, so that a crash loses nothing that was known. */
export function tell(message) {
  appendFileSync(job.out, `${JSON.stringify(message)}\n`);
}

/** Enough of an error to tell a failed assertion from a crash. */
export function raised(error) {
  const { name, message, stack, matcherResult, __vitest_error_context__: matcher } = Object(error);
  return {
    name: String(name),
    message: String(message),
    stack: String(stack),
    matcherResult: (matcherResult ?? matcher) && true,
  };
}

/** A path or a file's URL from the root, if it is the project's own. */
export function ownFile(name) {
  if (typeof name !== 'string' && !(name instanceof URL)) return undefined;
  const text = String(name);
  if (/^(node|data):/.test(text)) return undefined;
  const path = relative(job.root, text.startsWith('file:') ? fileURLToPath(text) : resolve(text));
  const parts = path.split(sep);
  const isOutside = isAbsolute(path) || parts.some((part) => part === 'node_modules' || part.startsWith('.'));
  return isOutside ? undefined : parts.join('/');
}

/** The calls that are under way, innermost first. */
export function callers(limit) {
  const { prepareStackTrace, stackTraceLimit } = Error;
  Object.assign(Error, { prepareStackTrace: (_, sites) => sites, stackTraceLimit: limit });
  try {
    return new Error().stack.filter((site) => !site.isAsync() && site.getFileName());
  } finally {
    Object.assign(Error, { prepareStackTrace, stackTraceLimit });
  }
}

export function isHarness(site) {
  return /evidence[\\/]foreign[\\/]child[\\/]/.test(site.getFileName());
}

const told = new Set();

/** Notes that the tests use a file, and gives the text that stands in for it, if any does. */
export function use(name) {
  const file = ownFile(name);
  if (file && !told.has(file)) {
    told.add(file);
    tell({ type: 'loaded', file });
  }
  return file && Object.hasOwn(job.texts, file) ? job.texts[file] : undefined;
}

/** Node, tsx and Vite all load code through these two. The project's own code is given the true text. */
export function watchReads() {
  const standIn = (path, options) => {
    const text = use(path);
    if (
      text === undefined ||
      ownFile(
        callers(6)
          .find((site) => !isHarness(site))
          ?.getFileName(),
      )
    )
      return undefined;
    return (typeof options === 'string' ? options : options?.encoding) ? text : Buffer.from(text);
  };
  const { readFile } = fs.promises;
  fs.readFileSync = (path, options) => standIn(path, options) ?? readFileSync(path, options);
  fs.promises.readFile = async (path, options) => standIn(path, options) ?? readFile(path, options);
  syncBuiltinESMExports();
}
