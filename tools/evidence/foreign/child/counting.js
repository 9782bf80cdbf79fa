// Credits anchors and assertions to the test in whose asynchronous context they happen.
import { AsyncLocalStorage } from 'node:async_hooks';
import Module, { register } from 'node:module';
import { pathToFileURL } from 'node:url';
import { callers, isHarness, job, ownFile, watchReads } from './job.js';

const TEST_CODE = /(^|[/._-])(__)?(test(s|ing)?|specs?|helpers?|support)(__)?[/._-]/;
const ASSERTION_MODULE = /^((node:)?assert(\/strict)?|chai|expect)$/;

/** A module's own code is compiled as a nameless function at the very start of its file. */
function isTopLevel(site) {
  const isAtStart = site.getEnclosingLineNumber() <= 1 && site.getEnclosingColumnNumber() <= 14;
  return isAtStart && !site.getFunctionName() && ownFile(site.getFileName());
}

function isImporting() {
  const sites = callers(Infinity);
  const start = sites.findIndex((site) => site.getFunctionName() === 'runInAsyncScope');
  return (start < 0 ? sites : sites.slice(0, start)).some(isTopLevel);
}

/** An engine's own assertions show nothing about a test. */
function isTestCode(site) {
  const file = ownFile(site?.getFileName());
  return !!file && (job.files.includes(file) || (TEST_CODE.test(file) && !job.anchored.includes(file)));
}

function install() {
  /** Holds a test's `{ ran, assertions, isOver }`. */
  const tally = new AsyncLocalStorage();
  const shared = { tally, counted, current: () => tally.getStore() };
  const open = () => (shared.current()?.isOver() ? undefined : shared.current());
  const proxies = new WeakMap();

  /** An assertion function, or a collection of them, that counts its calls. */
  function counted(real) {
    if (Object(real) !== real || /^[A-Z]/.test(real.name ?? '')) return real;
    const apply = (target, self, args) => {
      const test = open();
      if (test?.assertions === 0 && isTestCode(callers(6).find((site) => !isHarness(site)))) test.assertions = 1;
      try {
        return Reflect.apply(target, self, args);
      } catch (error) {
        // Node quotes the line that called it, which is now the one above.
        if (error?.generatedMessage && error.message.includes('Reflect.apply(target'))
          error.message = `Expected a truthy value, and found ${String(args[0])}.`;
        throw error;
      }
    };
    const get = (target, key) => {
      const isMember = Object.getOwnPropertyDescriptor(target, key)?.configurable && typeof target[key] === 'function';
      return isMember ? counted(target[key]) : target[key];
    };
    if (!proxies.has(real)) {
      const proxy = new Proxy(real, { apply, get });
      proxies.set(real, proxy).set(proxy, proxy);
    }
    return proxies.get(real);
  }

  globalThis[job.hits] = {
    add(key) {
      const test = open();
      if (test && !test.ran.has(key) && !isImporting()) test.ran.add(key);
    },
  };
  const load = Module._load;
  Module._load = function (name, ...rest) {
    const loaded = load.call(this, name, ...rest);
    return ASSERTION_MODULE.test(name) ? counted(loaded) : loaded;
  };
  watchReads();
  register(pathToFileURL(`${job.home}/loader.js`));
  return shared;
}

/** One for a process, though Vitest may run this file again for each test file. */
export const counting = (globalThis.__duneAuditCounting ??= install());
