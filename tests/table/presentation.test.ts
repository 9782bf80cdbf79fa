import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { Cards, createGame, engine, packs, PHASE_HINTS, PHASES, Slices } from '../../engine/internal.ts';
import { Powers } from '../../engine/kernel/attempt.ts';
import { isDefinedEffect } from '../../engine/kernel/effects.ts';
import { NEXUS_CARDS } from '../../engine/modules/nexus-cards/deck/cards.ts';
import { hintText } from '../../site/src/table/claims.tsx';
import { helpFor } from '../../site/src/table/inspect/help.ts';
import { offMapPlaces, presentationsOf } from '../../site/src/table/presentation.ts';

const read = (folder, ending) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((path) => path.endsWith(ending))
    .map((path) => readFileSync(`${folder}/${path}`, 'utf8'));
const TAGS = read('audits', 'index.mdx').flatMap((page) => [...page.matchAll(/<Claim id="([^"]+)"[^>]*>/g)]);
const aliasesIn = (tag) => /aliases=\{\[(.*?)\]/.exec(tag)?.[1].match(/[\w.-]+/g) ?? [];
const CLAIMS = new Set(TAGS.flatMap(([tag, id]) => [id, ...aliasesIn(tag)]));
const ADVANCED = new Set(TAGS.filter(([tag]) => tag.includes('mode="advanced"')).map(([, id]) => id));
const idsOf = (kind) => packs.filter((pack) => pack.kind === kind).map(({ id }) => id);
const FACTIONS = idsOf('faction');
const rulesWith = (factions, modules = []) => engine.rulesFor({ factions, modules, advanced: true, rulings: {} });
const EVERYTHING = rulesWith(FACTIONS, idsOf('module'));

function sceneWith(seat, advanced, modules = []) {
  const { state } = createGame({
    factions: [seat, seat === 'guild' ? 'emperor' : 'guild'],
    advanced,
    modules,
    seed: 1,
  });
  return { rules: engine.rulesFor(state.ruleset), table: state.table };
}
const sheet = (seat, advanced) => helpFor(sceneWith(seat, advanced), { kind: 'faction', id: seat }, {});
const claimOf = (hint) => (typeof hint === 'string' ? hint : hint[1]);
const hintsOf = ({ sections = [] }) => sections.flatMap(({ hints }) => hints);
const claimsOf = (help) => hintsOf(help).map(claimOf);
const linesOf = (help) => hintsOf(help).map((hint) => hintText(hint, {}));

describe('what the packs declare', () => {
  test('names only claims that exist', () => {
    const hints = presentationsOf(EVERYTHING).flatMap(({ faction, cancelled = {}, sections }) => [
      ...[faction?.allyGains, faction?.victory].filter(Boolean),
      ...Object.values(cancelled),
      ...hintsOf({ sections }),
    ]);
    const worlds = FACTIONS.flatMap((seat) => offMapPlaces(sceneWith(seat, true, ['homeworlds']))).flatMap(hintsOf);
    const phases = Object.values(PHASE_HINTS).flatMap((phase) => Object.values(phase).flat());
    for (const some of [hints, worlds, phases]) {
      expect(some.length).toBeGreaterThan(30);
      expect(some.map(claimOf).filter((id) => !CLAIMS.has(id))).toEqual([]);
    }
  });

  test.each(FACTIONS)('says what a Karama does to each power of %s', (seat) => {
    const rules = rulesWith([seat]);
    const explained = presentationsOf(rules).flatMap(({ cancelled = {} }) => Object.keys(cancelled));
    expect(explained.sort()).toEqual(
      rules
        .all(Powers)
        .map(({ id }) => id)
        .sort(),
    );
  });

  test('says when each card that has no place in a plan is played', () => {
    const timed = presentationsOf(EVERYTHING).flatMap(({ cardTimes = {} }) => Object.keys(cardTimes));
    const specials = EVERYTHING.all(Cards).filter(({ slots }) => slots.length === 0);
    expect(specials.length).toBeGreaterThan(0);
    expect(specials.filter(({ id }) => !timed.includes(id))).toEqual([]);
  });

  test.each(packs.filter(({ kind }) => kind !== 'core'))(
    'gives $id the words for the slices that it shares',
    (pack) => {
      const rules = pack.kind === 'faction' ? rulesWith([pack.id]) : rulesWith([], [pack.id]);
      const shown = (some) =>
        presentationsOf(some).flatMap(({ slices = [], drawn = [] }) => [...slices, ...drawn].map(({ id }) => id));
      const lacking = rules
        .all(Slices)
        .filter(({ id }) => shown(EVERYTHING).includes(id) && !shown(rules).includes(id));
      expect(lacking.map(({ id }) => id)).toEqual([]);
    },
  );

  test("shows a claim's text for a hint that only names it", () => {
    const claims = { 'guild.income': { text: 'Others pay the Guild.' } };
    expect(hintText('guild.income', claims)).toBe('Others pay the Guild.');
    expect(hintText(['Paid for shipping.', 'guild.income'], claims)).toBe('Paid for shipping.');
  });

  test.each(FACTIONS)('the sheet of %s follows the mode, and links every line', (seat) => {
    const [basic, advanced] = [sheet(seat, false), sheet(seat, true)];
    expect([...claimsOf(basic), ...claimsOf(advanced)].filter((id) => !CLAIMS.has(id))).toEqual([]);
    expect(claimsOf(basic).filter((id) => ADVANCED.has(id))).toEqual([]);
  });

  // Each published faction has a Nexus card. A house faction may have no alliance or Advanced rules.
  test.each(NEXUS_CARDS)('the sheet of %s has every section of the printed one', (seat) => {
    const [basic, advanced] = [sheet(seat, false), sheet(seat, true)];
    expect(basic.sections.map(({ heading }) => heading)).toEqual(['Start', 'Leaders', 'Advantages', 'In an alliance']);
    expect(advanced.sections).toHaveLength(seat === 'bene-gesserit' ? 5 : 6);
    expect(claimsOf(advanced).some((id) => ADVANCED.has(id))).toBe(true);
  });

  test("a sheet gives the engine's figures", () => {
    expect(linesOf(sheet('tleilaxu', false)).slice(0, 4)).toEqual([
      '5 spice.',
      'All 20 forces in reserves.',
      '2 free revivals in each turn.',
      'Zoal X, Hidar Fen Ajidica 4, Master Zaaf 3, Wykk 2 and Blin 1.',
    ]);
  });

  test.each(PHASES)('the %s phase says nothing of the Advanced game in a Basic one', (id) => {
    const claims = claimsOf(helpFor(sceneWith('guild', false), { kind: 'phase', id }, {}));
    expect(claims.length).toBeGreaterThan(0);
    expect(claims.filter((claim) => ADVANCED.has(claim))).toEqual([]);
  });
});

test('words are given only to effects that a pack defines', () => {
  const ids = presentationsOf(EVERYTHING).flatMap(({ effects = {}, bindPlans = [] }) => [
    ...Object.keys(effects),
    ...bindPlans,
  ]);
  expect(ids).toContain('voice:play');
  expect(ids.filter((id) => !isDefinedEffect(EVERYTHING, id))).toEqual([]);
});
