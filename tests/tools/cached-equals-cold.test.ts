// A result that is shown as current after an edit must be the very result that a cold run gives.
import { cpSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { seedRandom, shuffled } from '../../engine/internal.ts';
import { loadProject } from '../../tools/catalog/project.ts';
import { dueOf, playFixtures } from '../../tools/evidence/fixtures.ts';
import { Freshness } from '../../tools/evidence/freshness.ts';
import { readResult } from '../../tools/evidence/results.ts';
import { PACKAGE_ROOT, listFiles } from '../../tools/files.ts';
import { LONG_RUN } from '../../tools/long-run.ts';
import { findMutants, parseSources } from '../../tools/proof/mutants.ts';
import { prove } from '../../tools/proof/prove.ts';
import { ProofStore } from '../../tools/proof/store.ts';
import { LENSES } from '../../tools/report/vocabulary.ts';
import { audit, claim, makeProject } from './project.ts';

const CHARITY = 'engine/phases/charity/charity.ts';
const HOUSE_RULE = 'engine/factions/emperor/house-rule.ts';
const CLAIMS = ['charity.top-up', 'charity.once'];

const charity = (seats) => `title: Charity
claims: [charity.top-up, charity.once]
modes: [basic]
position: { seats: [${seats}], phase: charity, atreides: { spice: 1 } }
steps:
  - atreides: charity
    expect: { atreides: { spice: 2 } }
  - atreides: charity
    refused: charity.once
`;

// Two handlers that cancel out in this order, and a cache of each kind.
const HOUSE_RULE_TEXT = `import { CharityDue } from '../../phases/index.ts';
const known = new Map<string, number>();
let once: number | undefined;
function viaMap(): number { return 2; }
function viaLet(): number { return 2; }
const first = CharityDue.on((_sight, _query, due) => {
  if (!known.has('loan')) known.set('loan', viaMap());
  return due + known.get('loan');
}, 'amount');
const second = CharityDue.on((_sight, _query, due) => Math.max(0, due - (once ??= viaLet())), 'rate');
export const houseRule = [second, first];
`;

const random = seedRandom(process.env.FUZZ_SEED ?? 'cached');
const { root, edit, write } = makeProject({
  'audits/own/index.mdx': audit(CLAIMS.map((id) => claim(id)).join('\n')),
  'audits/own/fixtures/emperor.yaml': charity('atreides, emperor'),
  'audits/own/fixtures/emperor-again.yaml': charity('atreides, emperor, guild'),
  'audits/own/fixtures/fremen.yaml': charity('atreides, fremen'),
  [HOUSE_RULE]: HOUSE_RULE_TEXT,
});
const { root: coldRoot } = makeProject({});
const NAMED = ['shipment-and-movement/fixtures/fares', 'emperor/fixtures/extra-revivals'];
let project, mutants;

/** Plays everything afresh, and stores the results under `where`. */
async function playAll(where, freshness, lenses) {
  await playFixtures(
    where,
    freshness,
    project.fixtures.map((parsed) => ({ parsed, lenses })),
  );
}

beforeAll(async () => {
  const real = listFiles(join(PACKAGE_ROOT, 'audits')).filter((file) => file.includes('/fixtures/'));
  const sample = shuffled(random, real).slice(0, LONG_RUN ? 12 : 3);
  for (const path of ['engine', ...[...NAMED.map((name) => `${name}.yaml`), ...sample].map((file) => `audits/${file}`)])
    cpSync(join(PACKAGE_ROOT, path), join(root, path), { recursive: true });
  cpSync(join(root, 'audits'), join(coldRoot, 'audits'), { recursive: true });
  edit('engine/factions/emperor/pack.ts', /^/, "import { houseRule } from './house-rule.ts';\n");
  edit('engine/factions/emperor/pack.ts', 'parts: [', 'parts: [...houseRule, ');
  project = await loadProject(root);
  const freshness = await Freshness.of(root, root);
  await playAll(root, freshness, [...LENSES]);
  await prove(project, new ProofStore(project, freshness), CLAIMS);
  const texts = freshness.engine.sources.filter(
    ({ file }) => LONG_RUN && /^engine\/(phases|board)\/.*\.ts$/.test(file),
  );
  mutants = shuffled(random, findMutants(parseSources(new Map(texts.map(({ file, text }) => [file, text])))));
});

/** Makes an edit, holds what is still current against a cold run, and takes the edit back. */
async function after(file, from, to) {
  const original = readFileSync(join(root, file), 'utf8');
  edit(file, from, to);
  try {
    const freshness = await Freshness.of(root, root);
    expect(freshness.engine.parts).not.toBeInstanceOf(Error);
    const lenses = LONG_RUN ? [...LENSES] : [];
    rmSync(join(coldRoot, '.cache'), { recursive: true, force: true });
    await playAll(coldRoot, freshness, lenses);
    const seen = { stale: [], failing: [], staleLenses: new Set(), staleProofs: [] };
    for (const parsed of project.fixtures) {
      const name = parsed.file.replace(/.*\/|\.yaml/g, '');
      const [cached, cold] = [root, coldRoot].map((where) => readResult(where, parsed.file));
      const due = dueOf(root, freshness, parsed);
      if (cold.tests.some(({ outcome }) => outcome === 'failed')) seen.failing.push(name);
      if (due && !due.kept) {
        seen.stale.push(name);
        continue;
      }
      due?.lenses.forEach((lens) => seen.staleLenses.add(lens));
      const current = lenses.filter((lens) => !due?.lenses.includes(lens));
      const shown = ({ tests }) =>
        tests.map((run) => [run.outcome, run.message, current.map((lens) => run.lenses?.[lens])]);
      expect(shown(cached), parsed.file).toEqual(shown(cold));
    }
    const store = new ProofStore(project, freshness);
    const current = CLAIMS.filter((id) => store.proofOf(id));
    seen.staleProofs = CLAIMS.filter((id) => !current.includes(id));
    if (current.length > 0 && (LONG_RUN || file === CHARITY)) {
      const cold = await prove(project, Object.assign(new ProofStore(project, freshness), { keepProof() {} }), current);
      expect(current.map((id) => store.proofOf(id))).toEqual([...cold.values()]);
    }
    return seen;
  } finally {
    write(file, original);
  }
}

const NOTHING = { stale: [], failing: [], staleLenses: new Set(), staleProofs: [] };

test('a comment makes nothing stale, though it moves every line', async () => {
  expect(await after(CHARITY, /^/, '// A remark.\n\n')).toEqual(NOTHING);
});

test('a bot matters only to the AI lens', async () => {
  const seen = await after('engine/bots/index.ts', /^/, 'export const UNUSED = 1;\n');
  expect(seen).toEqual({ ...NOTHING, staleLenses: new Set(['ai']) });
});

test.for([
  { kind: 'a rule', file: CHARITY, from: '2 - sight', to: '3 - sight', breaks: 'fremen', spares: 'fares' },
  {
    kind: 'a shared helper',
    file: 'engine/board/spice.ts',
    from: 'own.spice -= spice;',
    to: 'own.spice -= spice / spice || 0;',
    breaks: 'fares',
    spares: 'fremen',
  },
  {
    kind: 'a data table',
    file: 'engine/factions/guild/sheet.ts',
    from: 'freeRevivals: 1',
    to: 'freeRevivals: 0',
    breaks: 'extra-revivals',
    spares: 'fremen',
  },
  { kind: "a hook's stage", file: HOUSE_RULE, from: "'amount'", to: "'rate'", breaks: 'emperor', spares: 'fremen' },
  {
    kind: 'a new handler on an existing hook',
    file: 'engine/factions/fremen/pack.ts',
    from: /^([^]*?parts: \[)/,
    to: "import { CharityDue } from '../../phases/index.ts';\n$1CharityDue.on(() => 5), ",
    breaks: 'fremen',
    spares: 'emperor',
  },
  {
    kind: 'code behind a map',
    file: HOUSE_RULE,
    from: /(viaMap.*)2/,
    to: '$13',
    breaks: 'emperor-again',
    spares: 'fremen',
  },
  {
    kind: 'code behind a variable',
    file: HOUSE_RULE,
    from: /(viaLet.*)2/,
    to: '$11',
    breaks: 'emperor-again',
    spares: 'fremen',
  },
  {
    kind: "a pack that is not in play, changing another's data as it loads",
    file: 'engine/modules/sandtrout/pack.ts',
    from: /^/,
    to: "import { houseRule } from '../../factions/emperor/house-rule.ts';\nObject.assign(houseRule[0], { entries: [] });\n",
    breaks: 'emperor',
    spares: 'fremen',
  },
])('$kind', async ({ file, from, to, breaks, spares }) => {
  const { stale, failing } = await after(file, from, to);
  expect(failing).toContain(breaks);
  expect(stale).not.toContain(spares);
});

test('a new card is in every deck, so nothing is current', async () => {
  const card = "specialCard({ id: 'new', name: 'New', copies: 1, claim: 'card.hajr', summary: 'New.' }),";
  const { stale, staleProofs } = await after('engine/cards/specials/hajr.ts', 'Part[] = [', `$&${card}`);
  expect([stale.length, staleProofs]).toEqual([project.fixtures.length, CLAIMS]);
});

test('a new tag makes stale the runs that enter its function, and the proofs that share its file', async () => {
  const seen = await after(CHARITY, '    pay(game', '    /** @rule charity.once */\n$&');
  expect(seen).toMatchObject({ stale: expect.arrayContaining(['fremen']), failing: [], staleProofs: CLAIMS });
});

test.runIf(LONG_RUN).for([0, 1, 2])('seeded mutant %i, as an edit', async (index) => {
  const { file, target, text } = mutants[index];
  const source = target.getSourceFile().text;
  const { stale, failing } = await after(
    file,
    source,
    () => source.slice(0, target.getStart()) + text + source.slice(target.end),
  );
  expect(stale).toEqual(expect.arrayContaining(failing));
});
