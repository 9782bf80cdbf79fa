import { describe, expect, test } from 'vitest';
import { endingOf, engine, eventsFor, sideOf, victoryCount } from '../../engine/internal.ts';
import { play, runsOf } from '../../engine/staging/index.ts';
import { fetchEndings } from '../../site/src/ending/packs.ts';
import { loadProject } from '../../tools/catalog/project.ts';
import { PACKAGE_ROOT } from '../../tools/files.ts';

const { fixtures } = await loadProject(PACKAGE_ROOT);

async function endOf({ opening, steps }, viewer = null) {
  const { state } = steps.at(-1);
  const events = [...opening.events, ...steps.flatMap(({ moves }) => moves.flatMap((move) => move.events))];
  const scene = { rules: engine.rulesFor(state.ruleset), table: state.table };
  return { scene, ...endingOf(scene, eventsFor(state, events, viewer), await fetchEndings(state.ruleset)) };
}

async function told(position, winners, mode = 'basic') {
  const staged = { seats: ['atreides', 'harkonnen', 'emperor'], phase: 'mentat', ...position };
  const played = play({ mode, branch: null, position: staged, steps: [{ expect: { winners } }], paths: [[]] });
  if (played.failure) throw new Error(played.failure.message);
  return endOf(played);
}

const forces = { arrakeen: 1, carthag: 1 };
const three = { forces: { ...forces, 'sietch-tabr': 1 } };
const tokens = {
  modules: ['tech-tokens'],
  packs: { 'tech-tokens': { 'spice-production': 'atreides', 'axlotl-tanks': 'atreides', heighliners: 'atreides' } },
};
const SET = 'Atreides held Spice Production, Axlotl Tanks and Heighliners, which together count as one stronghold.';
const MOST = 'The last turn ended with no other win, so it went to the most held:';

describe('the ending', () => {
  test.each([
    [
      { atreides: three },
      ['atreides'],
      ['Atreides held Arrakeen, Carthag and Sietch Tabr. It took 3 strongholds to win.'],
    ],
    [
      { ...tokens, atreides: { forces, ally: 'emperor' }, emperor: { forces: { 'sietch-tabr': 1 } } },
      ['atreides', 'emperor'],
      [
        'Atreides and Emperor held Arrakeen (Atreides), Carthag (Atreides), Sietch Tabr (Emperor) and all three Tech Tokens (Atreides). It took 4 strongholds to win.',
        SET,
      ],
    ],
    [
      { ...tokens, turn: 10, emperor: { forces: { carthag: 1 } } },
      ['atreides', 'emperor'],
      [
        `${MOST} 1 stronghold. Atreides held all three Tech Tokens. Emperor held Carthag.`,
        'Tied factions share the win.',
        SET,
      ],
    ],
    [
      {
        rulings: { 'alliance-victory': 'three' },
        atreides: { forces, ally: 'emperor' },
        emperor: { forces: { 'sietch-tabr': 1 } },
      },
      ['atreides', 'emperor'],
      [
        'Atreides and Emperor held Arrakeen (Atreides), Carthag (Atreides) and Sietch Tabr (Emperor). It took 3 strongholds to win.',
      ],
    ],
    [
      {
        modules: ['shield-wall-stronghold'],
        packs: { 'worms-seen': 4 },
        atreides: { forces: { ...forces, 'shield-wall:8': 1 } },
      },
      ['atreides'],
      [
        'Atreides held Arrakeen, Carthag and the Shield Wall. It took 3 strongholds to win.',
        'The Shield Wall counted as a stronghold at this table, after 4 worms.',
      ],
    ],
    [
      {
        seats: ['atreides', 'guild', 'fremen'],
        turn: 8,
        rulings: { 'last-turn': 'turn-8' },
        atreides: { forces: { 'tueks-sietch': 1 } },
      },
      ['guild'],
      [
        'Nobody had won when turn 8, the last, ended, so the Guild won by default.',
        "The Fremen missed their special victory, with Atreides in Tuek's Sietch.",
        'This table made turn 8 the last, in place of turn 10.',
      ],
    ],
    [
      { seats: ['atreides', 'guild'], turn: 10, rulings: { 'default-victory': 'none' }, atreides: { forces } },
      ['atreides'],
      [`${MOST} 2 strongholds. Atreides held Arrakeen and Carthag.`, 'This table gave no faction a win by default.'],
    ],
    [
      {
        seats: ['atreides', 'bene-gesserit', 'guild'],
        turn: 4,
        atreides: three,
        'bene-gesserit': { packs: { prediction: { faction: 'atreides', turn: 4 } } },
      },
      ['bene-gesserit'],
      [
        'The Bene Gesserit had predicted a win by Atreides in turn 4, and so took it for themselves alone.',
        'Atreides held Arrakeen, Carthag and Sietch Tabr. It took 3 strongholds to win.',
      ],
    ],
  ])('says what won the game: %#', async (position, winners, texts) => {
    expect((await told(position, winners)).grounds.map(({ text }) => text)).toEqual(texts);
  });

  test('tells a prediction that failed to the Bene Gesserit alone', async () => {
    const { scene } = await told({ seats: ['atreides', 'bene-gesserit', 'guild'], atreides: three }, ['atreides']);
    const made = { type: 'bene-gesserit:predicted', data: { faction: 'guild', turn: 7 } };
    const last = async (events) => endingOf(scene, events, await fetchEndings(scene.rules.ruleset)).grounds.at(-1).text;
    expect(await last([made])).toMatch(/predicted a win by .*Guild in turn 7/);
    expect(await last([])).not.toMatch('predicted');
  });

  test(
    'gives the rule that decided, and counts as it did, wherever an audit ends a game',
    { timeout: 120_000 },
    async () => {
      const ways = new Set();
      for (const { file, fixture } of fixtures.filter((each) =>
        /"(winners|won-by)"/.test(JSON.stringify(each.fixture)),
      )) {
        for (const run of runsOf(fixture)) {
          const played = play(run);
          const outcome = played.steps.at(-1)?.state.table.outcome;
          if (!outcome) continue;
          const { scene, grounds, standings } = await endOf(played);
          ways.add(outcome.claim);
          expect(grounds[0]?.claim, file).toBe(outcome.claim);
          for (const { seats, held } of standings)
            if (seats.length === sideOf(scene, seats[0]).length)
              expect(held.length, file).toBe(victoryCount(scene, seats));
          if (outcome.claim !== 'victory.fallback-most') continue;
          const leaders = standings
            .filter(({ held }) => held.length === standings[0].held.length)
            .flatMap(({ seats }) => seats);
          expect(leaders, file).toEqual(expect.arrayContaining(outcome.winners));
        }
      }
      const declared = (await fetchEndings({ factions: engine.packs.map(({ id }) => id), modules: [] })).flatMap(
        ({ wins = {} }) => Object.keys(wins),
      );
      const counted = [
        'victory.solo',
        'victory.alliance',
        'victory.two-player',
        'variant.alliance-victory',
        'victory.fallback-most',
      ];
      expect([...ways].sort()).toEqual([...declared, ...counted].sort());
    },
  );
});
