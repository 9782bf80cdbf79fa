import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { createGame, engine, PHASES } from '../../engine/index.ts';
import { dossierOf } from '../../site/src/table/inspect/dossiers.ts';
import { TAGLINES } from '../../site/src/table/inspect/sheets/taglines.ts';

const read = (folder, ending) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((path) => path.endsWith(ending))
    .map((path) => readFileSync(`${folder}/${path}`, 'utf8'));
const TAGS = read('audits', 'index.mdx').flatMap((page) => [...page.matchAll(/<Claim id="([^"]+)"[^>]*>/g)]);
const aliasesIn = (tag) => /aliases=\{\[(.*?)\]/.exec(tag)?.[1].match(/[\w.-]+/g) ?? [];
const CLAIMS = new Set(TAGS.flatMap(([tag, id]) => [id, ...aliasesIn(tag)]));
const ADVANCED = new Set(TAGS.filter(([tag]) => tag.includes('mode="advanced"')).map(([, id]) => id));
const FACTIONS = readdirSync('engine/factions').filter((id) => id !== 'duke');

function sceneWith(seat, advanced) {
  const { state } = createGame({ factions: [seat, seat === 'guild' ? 'emperor' : 'guild'], advanced, seed: 1 });
  return { rules: engine.rulesFor(state.ruleset), table: state.table };
}
const sheet = (seat, advanced) => dossierOf(sceneWith(seat, advanced), { kind: 'faction', id: seat }, {});
const claimsOf = ({ passages }) => passages.flatMap(({ lines }) => lines.map(([, claim]) => claim));
const linesOf = ({ passages }) => passages.flatMap(({ lines }) => lines.map(([text]) => text));

describe('lore', () => {
  // The source is read, since much of the lore is shown only in some state of some game.
  test.each(['inspect', 'dressing', 'prompt'])('every claim named in %s exists', (folder) => {
    const named = read(`site/src/table/${folder}`, '.ts').flatMap((source) =>
      [...source.matchAll(/'([a-z][\w-]*(?:\.[\w-]+)+)'/g)].map(([, id]) => id),
    );
    expect(named.length).toBeGreaterThan(10);
    expect(named.filter((id) => !CLAIMS.has(id))).toEqual([]);
  });

  test('every faction has a line for the form', () => {
    expect(Object.keys(TAGLINES).sort()).toEqual(FACTIONS.toSorted());
  });

  test.each(FACTIONS)('the sheet of %s follows the mode, and links every line', (seat) => {
    const [basic, advanced] = [sheet(seat, false), sheet(seat, true)];
    expect(basic.passages.map(({ heading }) => heading)).toEqual(['Start', 'Leaders', 'Advantages', 'In an alliance']);
    expect(advanced.passages).toHaveLength(seat === 'bene-gesserit' ? 5 : 6);
    expect([...claimsOf(basic), ...claimsOf(advanced)].filter((id) => !CLAIMS.has(id))).toEqual([]);
    expect(claimsOf(basic).filter((id) => ADVANCED.has(id))).toEqual([]);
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
    const claims = claimsOf(dossierOf(sceneWith('guild', false), { kind: 'phase', id }, {}));
    expect(claims.length).toBeGreaterThan(0);
    expect(claims.filter((claim) => ADVANCED.has(claim))).toEqual([]);
  });
});
