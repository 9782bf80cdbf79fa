import { expect, test } from 'vitest';
import { findMutants, parseSources } from '../../tools/proof/mutants.ts';

const mutantsOf = (code) =>
  findMutants(parseSources(new Map([['a.ts', `/** @rule a.b */\n${code}`]]))).map(
    ({ target, text }) => `${target.getText()} > ${text}`,
  );

test.each([
  ['a comparison', 'const f = (a, b) => a < b;', ['< > <=', '< > >=']],
  ['a condition', 'const f = (a, b) => (a && b ? a : b);', ['a && b > false', 'a > true', 'b > true']],
  ['a negation', 'const f = (a) => !a.done;', ['!a.done > a.done']],
  ['a table', 'const T = { cost: 2, free: true };', ['2 > 3', 'true > false']],
  ['statements', 'function f() { pay(); draw(); }', ['pay(); > ', 'draw(); > ']],
  ['no emptied function', 'function f(g) { pay(); g.announce(events.paid()); }', []],
  ['no emptied function, by its guard', 'function f(a) { if (a) pay(); }', ['a > true']],
  [
    'no wording',
    'function f(g, n) { const m = n + 1; if (n > 0) g.announce(events.paid({ m })); return { label: n - 1 }; }',
    [],
  ],
  ['no list of what is revealed', 'function f(g, n) { g.announce(events.shown(), n > 1 ? all : []); }', []],
])('mutants: %s', (_name, code, expected) => {
  expect(mutantsOf(code)).toEqual(expected);
});
