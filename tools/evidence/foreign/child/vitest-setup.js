// Runs in Vitest's workers, before the project's own setup files.
import * as vitest from 'vitest';

const counting = globalThis.__duneAuditCounting;
const running = new Map();
const { Assertion } = vitest.chai;

function start({ task }) {
  const tally = { ran: new Set(), assertions: 0, isOver: () => running.get(task) !== tally };
  running.set(task, tally);
  return tally;
}

function stop({ task, expect }) {
  const tally = running.get(task);
  if (!tally) return;
  const calls = expect.getState().assertionCalls + (running.size === 1 ? vitest.expect.getState().assertionCalls : 0);
  Object.assign(task.meta, { ran: [...tally.ran].sort(), assertions: tally.assertions + calls });
  running.delete(task);
}

// Vitest's `assert` is Chai's, and is not counted as `expect` is.
const check = (Assertion.uncounted ??= Assertion.prototype.assert);
Assertion.prototype.assert = function (...args) {
  const tally = counting.current();
  if (tally) tally.assertions += 1;
  return check.apply(this, args);
};

if (vitest.aroundEach) {
  vitest.aroundEach(async (run, { task, expect }) => {
    await counting.tally.run(start({ task }), run);
    stop({ task, expect });
  });
} else {
  // Before 4.1 only a test's body can be given its context. Its hooks count while no other test is running.
  const name = 'vitest/suite';
  const { getFn, setFn } = await import(/* @vite-ignore */ name);
  counting.current = () => counting.tally.getStore() ?? (running.size === 1 ? [...running.values()][0] : undefined);
  vitest.beforeEach(({ task }) => {
    const body = getFn(task);
    start({ task });
    setFn(task, () => counting.tally.run(running.get(task), body));
  });
  vitest.afterEach(({ task, expect }) => stop({ task, expect }));
}
