import { expect, test } from 'vitest';
import { arrangeCitations } from '../../site/src/lib/citations.ts';
import { longDate } from '../../site/src/lib/words.ts';
import type { Source } from '../../tools/index.ts';

const sources = [
  { id: 'rulebook', read: 'reported', reportedBy: ['notes', 'uncited'] },
  { id: 'notes', read: 'first-hand', reportedBy: [] },
  { id: 'uncited', read: 'first-hand', reportedBy: [] },
  { id: 'fans', read: 'first-hand', reportedBy: [] },
] as unknown as Source[];

function arranged(...cited: string[]) {
  const citations = cited.map((text) => ({ source: text.split('#')[0], locator: text.split('#')[1] ?? null }));
  return arrangeCitations(citations, sources).map(({ source, locators, through }) => [
    source.id,
    locators,
    through.map((reporter) => reporter.source.id),
  ]);
}

test('a reporter is shown once, under the source that it reports', () => {
  expect(arranged('fans#1', 'notes', 'rulebook#p.6', 'fans#2')).toEqual([
    ['rulebook', ['p.6'], ['notes']],
    ['fans', ['1', '2'], []],
  ]);
});

test('no reporter is credited with a page unless the claim cites it', () => {
  expect(arranged('rulebook#p.6', 'fans')[0]).toEqual(['rulebook', ['p.6'], []]);
});

test('a date is no more exact than its source', () => {
  expect(['2019', '2020-11', '2026-09-06'].map(longDate)).toEqual(['2019', 'November 2020', '6 September 2026']);
});
