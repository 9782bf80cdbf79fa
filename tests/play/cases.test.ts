import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { describe, expect, onTestFinished, test } from 'vitest';
import { parse } from 'yaml';
import { canonical, engine, seedRandom, seenBy, seenByAll, shuffled } from '../../engine/internal.ts';
import { caseAt, fixtureSchema, play, runsOf } from '../../engine/staging/index.ts';
import { makeCase } from '../../site/src/review/made.ts';
import { stopsIn } from '../../site/src/review/past.ts';
import { pack, unpack } from '../../site/src/sandbox/link.ts';
import { otherReadings } from '../../site/src/sandbox/readings.ts';
import { LONG_RUN } from '../../tools/long-run.ts';
import { botGame, fullTable, scripted, TWINS } from './histories.ts';

const BIN = fileURLToPath(new URL('../../tools/bin.js', import.meta.url));
const [SEEDS, TURNS] = LONG_RUN ? [[1, 2, 3, 4, 5, 6, 7, 8], 10] : [[1, 2], 4];

/** Staging does not keep the order of a hand or of the stacks. */
function unordered(value) {
  if (Array.isArray(value)) return value.map((item) => canonical(unordered(item))).sort();
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, unordered(inner)]));
}

const shownIn = ({ table, own, frames, question }) => unordered({ table, own, frames, question });

function endOf(fixture: string) {
  const { failure, steps } = play(runsOf(fixtureSchema.parse(parse(fixture)))[0]);
  expect(failure).toBeNull();
  return steps.at(-1).state;
}

describe('a moment of a bot game with every module', { timeout: 900_000 }, () => {
  test('restages to what its viewer saw, in a fixture that the command line passes', () => {
    const folder = mkdtempSync(join(tmpdir(), 'cases-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    const counts = { asked: 0, reached: 0, written: 0 };
    for (const seed of SEEDS) {
      const dice = seedRandom(seed);
      const game = botGame(engine.createGame(fullTable(seed)).state, ({ table }) => table.turn > TURNS);
      for (const { turn } of game.history.slice(0, TURNS)) {
        const played = game.turn(turn);
        for (const viewer of ['all', ...shuffled(dice, [...game.state.ruleset.factions, null]).slice(0, 2)]) {
          const moments = viewer === 'all' ? seenByAll(played) : seenBy(played, viewer);
          const [index] = shuffled(dice, stopsIn(moments));
          const made = makeCase(moments, index);
          const name = `${seed}-${turn}-${viewer}-${index}`;
          if (viewer === 'all') expect(made?.to, name).toBe(index);
          else counts.asked++;
          if (!made) continue;
          if (viewer !== 'all' && made.to === index) counts.reached++;
          const state = endOf(made.fixture);
          const { view, alsoSeen = [view] } = moments[made.to];
          for (const seen of alsoSeen) expect(shownIn(engine.view(state, seen.seat)), name).toEqual(shownIn(seen));
          writeFileSync(join(folder, `${name}.yaml`), made.fixture);
          counts.written++;
        }
      }
    }
    expect(counts.reached / counts.asked).toBeGreaterThan(0.85);
    const run = spawnSync(process.execPath, [BIN, 'run', folder], { encoding: 'utf8' });
    expect(run.stdout).toMatch(`${counts.written} fixtures passed, 0 failed.`);
  });
});

describe('two games that differ only in what others keep secret', () => {
  const games = TWINS.map(({ position, moves }) => scripted(position, moves).turn(3));
  const exports = (eyes) => games.map(eyes).map((moments) => stopsIn(moments).map((index) => makeCase(moments, index)));

  test.each(['fremen', null])('are seen and exported alike by %s, at every moment', (viewer) => {
    const [seen, twin] = games.map((played) => JSON.stringify(seenBy(played, viewer)));
    expect(seen).toBe(twin);
    const [one, other] = exports((played) => seenBy(played, viewer));
    expect(one).toEqual(other);
    const { draft, fixture } = one.at(-1);
    expect(draft.moves.map(({ action }) => action.type)).toContain('plan');
    expect(fixture).toMatch('# Stand-ins: the hands, spice, traitors');
    expect(fixture).not.toMatch(/lasgun|karama|stilgar|chani|random|seed:|robbery|sabotage|confer/);
    expect(fixture.includes('baliset')).toBe(viewer === 'fremen');
  });

  test('are exported as they were once they are over', () => {
    const [one, other] = exports(seenByAll).map((cases) => cases.at(-1).draft);
    expect([one, other].map(({ position }) => position.emperor.hand)).toEqual([['lasgun'], ['shield', 'karama']]);
    expect([one, other].map(({ moves }) => moves.at(-1).action.answers.leader)).toEqual(['caid', 'bashar']);
  });
});

describe('a case', () => {
  const position = {
    seats: ['emperor', 'guild'],
    phase: 'revival',
    storm: 4,
    emperor: { forces: { 'cielago-east:4': 4 }, hand: ['crysknife', 'lasgun'] },
    guild: { forces: { 'cielago-east:4': 4 } },
    rulings: { 'battle-under-storm': 'battle' },
  };
  const moves = [
    ['emperor', 'plan', { leader: 'caid', weapon: 'crysknife', dial: 2 }],
    ['guild', 'plan', { leader: 'master-bewt', dial: 1 }],
  ];
  const moments = seenBy(scripted(position, moves).turn(3), 'guild');

  test('holds a card that another seat has played, and not the one beside it', async () => {
    const { draft, to } = makeCase(moments, moments.length - 1);
    expect(to).toBe(moments.length - 1);
    expect(draft.position).toMatchObject({ phase: 'battle', emperor: { hand: ['crysknife'] } });
    expect(draft.moves[0].action.answers).toMatchObject(moves[0][2]);
    expect(await unpack(await pack(draft))).toEqual(draft);
  });

  test('names the readings under which it goes otherwise, or other choices are open', () => {
    const telling = [...otherReadings(makeCase(moments, moments.length - 1).draft)].filter(({ change }) => change);
    expect(telling.map(({ ruling, reading, change }) => [ruling.id, reading, change])).toEqual([
      ['battle-under-storm', 'no-battle', expect.stringMatching(/^Then: /)],
      ['bribes', 'allowed', 'Then other choices are open at the end.'],
    ]);
  });

  test('stops before a moment that no stand-ins can show', () => {
    const last = moments.at(-1);
    const impossible = { ...last, view: { ...last.view, table: { ...last.view.table, storm: 9 } } };
    expect(caseAt(moments.with(-1, impossible), moments.length - 1).to).toBe(moments.length - 2);
  });

  test('is not made of a phase whose opening was not kept', () => {
    expect(makeCase(moments, 1)).toBeUndefined();
  });
});
