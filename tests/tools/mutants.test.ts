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
  ['the wrong seat', 'const f = (g, seat, payer) => pay(g, payer);', ['payer > seat']],
  ['the wrong seat, in an object', 'const f = (seat, ally) => ({ seat });', ['seat > seat: ally']],
  ['no seat twice in a call', 'const f = (seat, ally) => give(seat, ally);', []],
  ['the other side', 'const f = (battle) => battle.aggressor;', ['aggressor > defender']],
  ['a forgotten ally', 'const f = (g) => sideOf(g, GUILD);', ['sideOf(g, GUILD) > [GUILD]']],
  ['the wrong phase', "const f = ({ phase }) => phase === 'bidding';", ['=== > !==', "'bidding' > 'revival'"]],
  ['the wrong lifetime', "const E = defineEffect('turn', 'battle');", ["'battle' > 'phase'"]],
  [
    'the lifetime of an effect that it sets',
    "const f = (g) => E.set(g); const E = defineEffect('e', 'turn');",
    ["'turn' > 'game'"],
  ],
  ['not that of one that it only reads', "const f = (g) => E.get(g); const E = defineEffect('e', 'turn');", []],
  [
    'only the first',
    'function f(all) { for (const one of all) pay(one); }',
    ['all > Array.from(all).slice(0, 1)', 'pay(one); > {}'],
  ],
  [
    'a missing member',
    "const f = () => CITIES; const CITIES = ['arrakeen', 'carthag'];",
    ["'arrakeen' > ", "'carthag' > "],
  ],
  ['a helper, and its own', 'const f = () => g(); function g() { return h(); } function h() { return 2; }', ['2 > 3']],
  ['no helper that a variable hides', 'const f = (g) => g(); function g() { return 2; }', []],
])('mutants: %s', (_name, code, expected) => {
  expect(mutantsOf(code)).toEqual(expected);
});
