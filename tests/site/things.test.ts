import { describe, expect, test } from 'vitest';
import { Cards, createGame, engine, packs, PHASES } from '../../engine/internal.ts';
import { AMBASSADORS } from '../../engine/factions/ecaz/ambassadors/names.ts';
import { TERRORS } from '../../engine/factions/moritani/terror/stock.ts';
import { helpFor } from '../../site/src/table/inspect/help.ts';
import { markersOf, offMapPlaces } from '../../site/src/table/presentation.ts';
import { FACES, thingPages } from '../../site/src/things/gather.ts';
import { thingsNamed } from '../../site/src/things/named.ts';
import { claimOf } from '../../site/src/things/things.ts';
import { loadProject } from '../../tools/catalog/project.ts';
import { thingIds } from '../../tools/catalog/thing-problems.ts';
import { PACKAGE_ROOT } from '../../tools/files.ts';
import { buildReport } from '../../tools/report/build.ts';

const report = await buildReport(PACKAGE_ROOT);
const pages = thingPages(report);
const pageOf = (id) => pages.find(({ thing }) => thing.id === id);
const ids = (claims) => claims.map(({ id }) => id);
const grouped = (groups) => groups.flatMap(({ claims }) => claims);
const own = (page) => [
  ...page.main,
  ...grouped([...page.sheet, ...page.more, ...page.common]),
  ...page.karama,
  ...page.questions,
];
const listed = (page) => [...own(page), ...page.engineering, ...grouped(page.meets)];
const idOf = (hint) => report.claims.find(({ id, aliases }) => [id, ...aliases].includes(claimOf(hint))).id;
const packIds = (kind) => packs.filter((pack) => pack.kind === kind).map(({ id }) => id);
const failing = (holds) => pages.filter((page) => !holds(page)).map(({ thing }) => thing.id);

describe('every page', () => {
  test('opens with a main rule of its thing, and has a position', () => {
    expect(failing(({ thing, main }) => main.length > 0 && thing.main.map(idOf).includes(main[0].id))).toEqual([]);
    expect(failing((page) => page.thing.main.every((name) => ids(own(page)).includes(idOf(name))))).toEqual([]);
    expect(failing(({ positions }) => positions.length > 0)).toEqual([]);
  });

  test('has a name of its own, and is one that an audit may link to', async () => {
    expect(new Set(pages.map(({ thing }) => thing.name)).size).toBe(pages.length);
    expect(thingIds(await loadProject(PACKAGE_ROOT)).sort()).toEqual(ids(pages.map(({ thing }) => thing)).sort());
  });

  test('lists no superseded claim, and none of its own twice', () => {
    expect(report.claims.some(({ supersededBy }) => supersededBy)).toBe(true);
    expect(failing((page) => listed(page).every(({ supersededBy }) => !supersededBy))).toEqual([]);
    expect(failing((page) => new Set(own(page)).size === own(page).length)).toEqual([]);
  });
});

describe('there is a page for', () => {
  const [factions, modules] = [packIds('faction'), packIds('module')];

  test('each faction, module, phase, Treachery card, Ambassador and Terror token', () => {
    const cards = ids(engine.rulesFor({ factions, modules, advanced: true, rulings: {} }).all(Cards));
    const tokens = [...AMBASSADORS.map((id) => `ambassador-${id}`), ...TERRORS.map((id) => `terror-${id}`)];
    expect([...factions, ...modules, ...PHASES, ...cards, ...tokens].filter((id) => !pageOf(id))).toEqual([]);
  });

  test('each card face', () => {
    const faces = new Set(report.passages.flatMap(({ source, page }) => (source === FACES ? page : [])));
    expect([...faces].filter((face) => !pages.some((page) => page.face === face))).toEqual([]);
  });

  test.each(factions)('each marker of a new game with %s, with the rule that its inspector opens with', (seat) => {
    const seats = [seat, seat === 'guild' ? 'emperor' : 'guild'];
    const { state } = createGame({ factions: seats, modules, advanced: true, seed: 1 });
    const scene = { rules: engine.rulesFor(state.ruleset), table: state.table };
    const markers = [...markersOf(scene, state.own), ...offMapPlaces(scene)];
    expect(markers.length).toBeGreaterThan(4);
    for (const { id } of markers) {
      const { thing = id, sections } = helpFor(scene, { kind: 'marker', id }, state.own);
      expect(pageOf(thing), id).toBeDefined();
      expect(ids(own(pageOf(thing))), id).toContain(idOf(sections[0].hints[0]));
    }
  });

  test("all the help that a pack's markers can show", () => {
    const shown = packs.flatMap(({ presentation }) =>
      presentation ? [presentation, ...(presentation.shared ?? [])] : [],
    );
    const hints = shown.flatMap(({ sections = [] }) => sections.flatMap(({ hints }) => hints.slice(0, 1)));
    // A pack's page has all its rules anyway, so it counts only if the pack has no parts.
    const narrow = pages.filter(({ thing, parts }) => thing.of.length > 0 || parts.length === 0);
    const placed = new Set(ids(narrow.flatMap(own)));
    expect(hints.map(idOf).filter((id) => !placed.has(id))).toEqual([]);
  });
});

test.each(packIds('faction'))('the page of %s says what a Karama does to each of its powers', (id) => {
  const { cancelled = {} } = packs.find((pack) => pack.id === id).presentation;
  expect(ids(pageOf(id).karama)).toEqual(expect.arrayContaining(Object.values(cancelled).map(idOf)));
});

test.each([
  ['hajr', 'main', 'card.hajr'],
  ['lasgun', 'main', 'card.explosion'],
  ['mentat-skill', 'main', 'skills.mentat.battle'],
  ['hidden-mobile-stronghold-card', 'main', 'strongholds.hms'],
  ['voice', 'karama', 'karama.bg-voice'],
  ['baliset', 'karama', 'choam.karama.worthless'],
  ['terror-robbery', 'karama', 'terror.effect-not-cancellable'],
  ['caladan', 'karama', 'homeworld.karama'],
  ['stone-burner', 'questions', 'q.stone-burner-order'],
])('%s has under %s the claim %s', (id, section, claim) => {
  expect(ids(pageOf(id)[section])).toContain(claim);
});

test.each([
  ['atreides', 'homeworlds', 'caladan.high'],
  ['no-field', 'leader-skills', 'skills.smuggler.no-field'],
  ['collection', 'discoveries', 'discovery.cistern'],
  ['karama', 'guild', 'karama.guild-rate'],
])('%s meets %s in %s', (id, other, claim) => {
  expect(ids(pageOf(id).meets.find(({ pack }) => pack === other).claims)).toContain(claim);
});

test("a card's positions leave out those of another card that shares a rule with it", () => {
  const { more, positions } = pageOf('hajr');
  const shared = grouped(more).find(({ id }) => id === 'card.special-discard');
  const others = shared.fixtures.filter((id) => id.startsWith('truthtrance/'));
  expect(others.length).toBeGreaterThan(0);
  expect(ids(positions).filter((id) => others.includes(id))).toEqual([]);
});

test('a search for its name finds each page first, however that is spelt', () => {
  const names = Object.fromEntries(pages.map(({ thing }) => [thing.id, thing.name]));
  const first = (term) => thingsNamed(term, names)[0]?.id;
  expect(failing(({ thing }) => first(thing.name) === thing.id)).toEqual([]);
  expect(['the voice', 'harass and withdraw', 'tuek’s', 'no field', 'kwis', '?', 'quorum'].map(first)).toEqual([
    'voice',
    'harass-and-withdraw',
    'tueks-sietch-card',
    'no-field',
    'kwisatz-haderach',
    undefined,
    undefined,
  ]);
});

test('a token does not take the face of a card of the same name', () => {
  expect(ids(pageOf('hidden-mobile-stronghold').main)).not.toContain('strongholds.hms');
});

test('a superseded main rule gives way to its successor', () => {
  const claims = report.claims.map((claim) =>
    claim.id === 'card.hajr' ? { ...claim, supersededBy: 'movement.group' } : claim,
  );
  const hajr = thingPages({ ...report, claims }).find(({ thing }) => thing.id === 'hajr');
  expect(ids(hajr.main)).toEqual(['movement.group']);
});
