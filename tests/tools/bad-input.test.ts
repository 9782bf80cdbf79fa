import { describe, expect, test } from 'vitest';
import { PHASE_NAMES } from '../../engine/board/index.ts';
import { packs } from '../../engine/dune.ts';
import { parseAudit } from '../../tools/catalog/audit.ts';
import { datesIn } from '../../tools/catalog/dates.ts';
import { parseFixture } from '../../tools/catalog/fixture.ts';
import { parsePatches } from '../../tools/catalog/patches.ts';
import { cleanProps } from '../../tools/catalog/props.ts';
import { parseSources } from '../../tools/catalog/sources.ts';
import { SPELLINGS } from '../../tools/catalog/spelling.ts';

const FIXTURE = `title: Tuek's Sietch, "3"
claims: [a.b]
position:
  seats: [guild, atreides]
  phase: shipment
  guild: { spice: 5, hand: [cheap-hero], traitors: [lady-jessica], forces: { 'arsunt:11': 2 } }
steps:
  - guild: { ship: { to: tueks-sietch, forces: 3 } }
    expect:
      guild: { hand-size: 1, cannot: [ship], hand: [cheap-hero] }
  - guild: { confer: Spacing Guild }
    refused: not-offered
  - guild: { move: { from: carthag } }
    refused: illegal
`;
const read = (text) => parseFixture('f.yaml', text);
const told = ({ problems }) => problems.map(({ line, message, suggestion }) => `${line}: ${message} ${suggestion}`);

describe('a fixture', () => {
  test('keeps its free text', () => {
    expect(read(FIXTURE).fixture).toMatchObject({
      title: `Tuek's Sietch, "3"`,
      steps: [{ guild: { ship: { to: 'tueks-sietch', forces: 3 } } }, { guild: { confer: 'Spacing Guild' } }, {}],
    });
  });

  test('does not take a power for the card of the same name', () => {
    const { fixture } = read(FIXTURE.replace('confer: Spacing Guild', 'karama: { power: tleilaxu.ghola }'));
    expect(fixture.steps[1].guild).toEqual({ karama: { power: 'tleilaxu.ghola' } });
  });

  test.each([
    [/^/, '\uFEFF'],
    [/\n/g, ' \t\r\n'],
    [/guild/g, 'Spacing Guild'],
    [/cheap-hero/g, 'Cheap Hero'],
    ['lady-jessica', 'Lady Jessica'],
    ['tueks-sietch', "Tuek's Sietch"],
    ['tueks-sietch', 'Tuek’s Sietch'],
    ['arsunt:11', 'Arsunt (11)'],
    ['shipment', 'Shipment and Movement'],
    [/: (\d)/g, ': "$1"'],
    [/[a-z-]+:/g, (key) => key.toUpperCase()],
    [/a\.b|illegal|\[ship/g, (word) => word.toUpperCase()],
  ])('is the same with %s as %s', (from, to) => {
    expect(read(FIXTURE.replace(from, to))).toEqual(read(FIXTURE));
  });

  test.each([
    ['atreides]', 'atriedes]', /^4: .*faction.*"atreides"/],
    ['phase: shipment', 'modules: [homeworld]', /^5: .*module.*"homeworlds"/],
    ['phase: shipment', 'rulings: { confirm-payment: alway }', /^5: .*reading.*"always"/],
    ['lady-jessica', 'Lady Jesica', /^6: .*"lady-jessica"/],
    ['spice: 5', 'spice: 5, Spice: 6', /^6: "spice" is given twice/],
    ['phase: shipment', 'Spacing Guild: {}', /^6: "guild" is given twice/],
    ['cannot: [ship]', 'cannot: [shipp]', /^10: .*action.*"ship"/],
    ['[cheap-hero] }', '[cheap-heor] }', /^10: .*card.*"cheap-hero"/],
    ['hand-size: 1', 'sees: { own.packs.predictoin: null }', /^10: .*"prediction"/],
    ['hand-size: 1', 'sees: { table.lastDiscrad: null }', /^10: .*"lastDiscard"/],
    ['hand-size: 1', 'sees: { frames.biding: null }', /^10: .*"bidding"/],
    ['hand-size: 1', 'sees: { business.biding: null }', /^10: .*"bidding"/],
    ['hand-size: 1', 'sees: { table.packs.duke.holdr: null }', /^10: .*"holder"/],
    ['refused: not-offered', 'refuse: not-offered', /^12: .*"refused"/],
    ['from: carthag', 'from: cartag', /^13: .*"carthag"/],
    ['from: carthag', 'fromm: carthag', /^13: .*field.*"from"/],
    ['claims', 'version: 2\nnovelty: 1\nclaims', /^2: .*version 2.*Update/],
    ['Sietch,', 'Sietch #2,', /^1: "#" starts a comment.*"Tuek's Sietch", without "#2/],
    ['Sietch,', 'Sietch, the # of', /^1: "#" starts a comment/],
    ['title: ', 'title: !Beware ', /^1: YAML would drop "!Beware"/],
    ['title: ', 'title: &c. ', /^1: YAML would drop "&c."/],
    ['    refused: illegal', '    refused: illegal\n    note: #1 rule', /^15: "#" starts a comment/],
    [
      'guild: { hand-size: 1, cannot: [ship], hand: [cheap-hero] }',
      'guild:\n        hears:\n          - wins #2',
      /^12: "#"/,
    ],
    ['Sietch', 'Sietch\uFFFD', /^1: .*UTF-8/],
  ])('with %s as %s is refused', (from, to, message) => {
    expect(told(read(FIXTURE.replace(from, to)))).toEqual([expect.stringMatching(message)]);
  });

  test('with a comment after a figure is the same, and with one after words still opens', () => {
    expect(read(FIXTURE.replace('shipment', 'shipment #late'))).toEqual(read(FIXTURE));
    expect(read(FIXTURE.replace('"3"', '"3" # a remark')).fixture).toEqual(read(FIXTURE).fixture);
  });

  test.each(['1984', '1.10', '0x10', 'True'])('keeps the title %s as written', (title) => {
    expect(read(FIXTURE.replace(/title: .*/, `title: ${title}`)).fixture.title).toBe(title);
  });

  const doubling = Array.from({ length: 25 }, (_, n) => `k${n + 1}: &k${n + 1} [*k${n}, *k${n}]`).join('\n');
  test.each([
    ['size', '#'.repeat(1_000_001), 'the limit is 1000000'],
    ['nesting', `a: ${'['.repeat(500_000)}`, '32 levels'],
    ['many aliases', `a: &a 1\nb: [${'*a, '.repeat(201)}]`, '200 aliases'],
    ['aliases of aliases', `k0: &k0 x\n${doubling}`, 'aliases stand for more'],
    ['an alias in itself', 'a: &a [*a]', '*a names no value'],
  ])('is refused for %s', (_, text, message) => {
    expect(told(read(text))).toEqual([expect.stringContaining(message)]);
  });
});

test('every phase, and every faction in an audit, may go by its display name', () => {
  for (const [id, name] of Object.entries(PHASE_NAMES))
    expect(read(FIXTURE.replace('shipment', name)).fixture.position.phase).toBe(id);
  for (const { id, name } of packs.filter(({ kind }) => kind === 'faction')) expect(SPELLINGS.name(name)).toBe(id);
});

test('a date is read in any spelling that has one meaning', () => {
  const days = ['2026/12/25', '25.12.2026', '12/25/2026', 'Friday, December 25th, 2026', '25-Dec-2026', '20261225'];
  for (const day of [...days, '2026-12-25T23:00:00-05:00']) expect(datesIn(day)).toEqual(['2026-12-25']);
  expect(['Nov 2020', '11/2020', '2020-02-31', '25/12/26'].map(datesIn)).toEqual([['2020-11'], ['2020-11'], [], []]);
});

describe('an audit', () => {
  const AUDIT = `---\ntitle: T\ndate: 2026-12-25\nkind: source\ntopic: Battle\nscope: S\nsummary: S\n---\n
<Claim id="a.b" basis="faq" sources={['faq#Page 2']} supersedes="a.c">\n  Text.\n</Claim>\n
<Position fixture="a/b" seat="guild" mode="basic" />\n`;
  const audit = (text) => parseAudit('audits/a/index.mdx', text);

  test('is the same however it is spelt, on the page too', () => {
    const loose = AUDIT.replace('date: 2026-12-25', 'Date: 25 December 2026')
      .replace(/a\.[bc]|faq|basic|seat/g, (word) => word.toUpperCase())
      .replace('guild', 'Spacing Guild');
    expect(audit(`\uFEFF${loose.replaceAll('\n', '  \r\n')}`)).toEqual({ ...audit(AUDIT), problems: [] });
    expect(audit(loose).claims[0].citations).toEqual([{ source: 'faq', locator: 'Page 2' }]);
    expect(cleanProps({ SEAT: 'Spacing Guild', date: 'Nov 2020' })).toEqual({ seat: 'guild', date: '2020-11' });
  });

  test('may have emphasis, an escaped star, and a list that it leads up to', () => {
    const { claims, problems } = audit(AUDIT.replace('Text.', 'Pay *only* 2\\*3, for:\n  - this\n  - that'));
    expect([claims[0].text, problems]).toEqual(['Pay only 2*3, for: this that', []]);
  });

  test.each([
    ['2026-12-25', '01/02/2026', /^3: .*2026-02-01 or 2026-01-02/],
    ['scope: S', 'scope: S\nsumary: S', /^7: .*"summary"/],
    ['title: T', 'title: Battle #2 plans', /^2: "#" starts a comment/],
    ['Text.', '2*3 or 4*5', /^11: The "\*" marks in "2\*3 or 4\*5"/],
    ['Text.', '2~3 or 4~5', /^11: The "~" marks/],
    ['Text.', 'If it is\n  > 5.', /^12: .*">" starts a quotation/],
    ['Text.', 'Take 7\n  - 2 spice.', /^12: .*"-" starts a list/],
    ['Text.', 'Take 7\n  + 2 spice.', /^12: .*"\+" starts a list/],
    ['Text.', 'Until turn\n  1. Then not.', /^12: .*"1." starts a list/],
    ['Text.', 'Count the\n  # of forces.', /^12: .*"#" starts a heading/],
    ['Text.', '*a '.repeat(300) + 'b* '.repeat(300), /^11: .*500 formatting marks/],
    ['Text.', '>'.repeat(9999), /^11: .*32 levels/],
  ])('with a slip for %s is refused', (from, to, message) => {
    expect(told(audit(AUDIT.replace(from, to)))).toEqual([expect.stringMatching(message)]);
  });
});

test('sources and patches are read as loosely', () => {
  const source = 'FAQ: { Title: The FAQ, kind: FAQ, date: November 2020, scope: All, read: First hand }';
  expect(parseSources('s.yaml', source).sources).toMatchObject([
    { id: 'faq', title: 'The FAQ', kind: 'faq', date: '2020-11', read: 'first-hand' },
  ]);
  const figures = 'faq: { title: FAQ, kind: faq, edition: 1.10, date: 2020.10, scope: All, read: first-hand }';
  expect(parseSources('s.yaml', figures).sources).toMatchObject([{ edition: '1.10', date: '2020-10' }]);
  const patch = '- { Claim: A.B, file: engine/a.ts, find: A, replace: B }';
  expect(parsePatches('p.yaml', patch).patches).toMatchObject([{ claim: 'a.b', find: 'A', replace: 'B' }]);
});
