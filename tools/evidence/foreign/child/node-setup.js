// Loaded before a node:test file. Each test is an async resource, and calls its body and its hooks with its context.
import { createHook } from 'node:async_hooks';
import { counting } from './counting.js';
import { job, tell } from './job.js';

const tallies = new Map();

function tallyOf(context) {
  if (typeof context?.diagnostic !== 'function') return undefined;
  if (!tallies.has(context)) {
    // The reporter is given this straight after the test's outcome.
    context.diagnostic(`dune-audit:${tallies.size}`);
    tallies.set(context, { ran: new Set(), assertions: 0, isOver: () => context.signal.aborted });
    if (context.assert) Object.defineProperty(context, 'assert', { value: counting.counted(context.assert) });
  }
  return tallies.get(context);
}

// A process or a thread that a test starts inherits this file, and is not the test.
if (!process.env.DUNE_AUDIT_INSIDE_TEST) {
  process.env.DUNE_AUDIT_INSIDE_TEST = job.files[0];
  createHook({
    init(_id, type, _trigger, resource) {
      if (type !== 'Test') return;
      const run = resource.runInAsyncScope;
      resource.runInAsyncScope = function (body, context, ...args) {
        return run.call(this, () => counting.tally.run(tallyOf(context), () => body.apply(context, args)));
      };
    },
  }).enable();
  process.on('exit', () => {
    tell({
      type: 'tallies',
      tallies: [...tallies.values()].map(({ ran, assertions }) => ({ ran: [...ran], assertions })),
    });
  });
}
