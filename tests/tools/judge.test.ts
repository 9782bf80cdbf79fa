import { expect, test } from 'vitest';
import { combineLens, judge } from '../../tools/report/judge.ts';

const passed = { verdict: 'passed', reason: 'strategy' };
const run = (mode, outcome, privacy = passed) => ({
  name: `tie (${mode})`,
  outcome,
  run: { mode, outcome, lenses: { ai: passed, privacy, recovery: passed } },
});
const anchors = [{ file: 'engine/battle.ts', symbol: 'winner', executable: true, executed: true }];
const judged = (claim, trials) =>
  judge({ claim: { mode: null, exempt: null, ...claim }, supersededBy: null, anchors, trials });

test('the worse mode counts, and each keeps its own cell', () => {
  expect(judged({}, [run('basic', 'passed'), run('advanced', 'failed')])).toMatchObject({
    status: 'failing',
    facets: { basic: { verdict: 'passed' }, advanced: { verdict: 'failed' } },
  });
});

test('a Basic run does not show an Advanced claim', () => {
  expect(judged({ mode: 'advanced' }, [run('basic', 'passed')])).toMatchObject({
    status: 'anchored',
    facets: { basic: { verdict: 'not-applicable' }, advanced: { verdict: 'missing' } },
  });
});

test('an exemption hides no failure', () => {
  expect(judged({ exempt: 'Table talk.' }, []).status).toBe('exempt');
  expect(judged({ exempt: 'Table talk.' }, [run('basic', 'failed')]).status).toBe('failing');
});

test('a failed lens turns its own cell, and names the run', () => {
  const { facets } = judged({}, [
    run('basic', 'passed'),
    run('advanced', 'passed', { verdict: 'failed', reason: 'A leak.' }),
  ]);
  expect(facets.privacy).toEqual({ verdict: 'failed', reason: 'tie (advanced): A leak.' });
  expect(facets.recovery.verdict).toBe('passed');
});

test.each([
  [[], 'missing'],
  [['passed', 'not-run'], 'partial'],
  [['passed', 'stale'], 'stale'],
  [['not-applicable', 'passed'], 'passed'],
  [['not-applicable', 'not-run'], 'not-run'],
])('lens verdicts %j make %s', (verdicts, combined) => {
  expect(combineLens(verdicts.map((verdict) => ({ verdict, reason: '' }))).verdict).toBe(combined);
});

test('one fallback outweighs any number of strategies', () => {
  expect(combineLens([passed, { verdict: 'passed', reason: 'fallback' }]).reason).toBe('fallback');
});

const ordinary = (outcome, facets) => ({ name: '"it works"', outcome, test: { outcome, message: null, facets } });
const verdictsOf = (claim, trials) =>
  Object.fromEntries(Object.entries(judged(claim, trials).facets).map(([facet, { verdict }]) => [facet, verdict]));

test('an ordinary test shows the facets that it names, and no others', () => {
  expect(
    verdictsOf({}, [ordinary('passed', ['advanced', 'privacy']), ordinary('failed', ['advanced', 'ai'])]),
  ).toMatchObject({
    basic: 'missing',
    advanced: 'failed',
    privacy: 'passed',
    ai: 'failed',
    recovery: 'missing',
  });
});

test('the lenses do not apply to an engineering claim that ordinary tests show', () => {
  expect(verdictsOf({ basis: 'engineering' }, [ordinary('passed')])).toMatchObject({
    advanced: 'missing',
    ai: 'not-applicable',
  });
  expect(verdictsOf({ basis: 'engineering' }, []).ai).toBe('missing');
});
