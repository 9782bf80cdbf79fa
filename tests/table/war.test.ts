import { describe, expect, test } from 'vitest';
import { engine, options, view } from '../../engine/index.ts';
import { fixtureSchema, play, runsOf } from '../../engine/staging/index.ts';
import { WHOLE_BOARD, zoomedAt } from '../../site/src/table/map/camera.ts';
import { forecastOf, stormRisk } from '../../site/src/table/map/forecast.ts';
import { accountsOf } from '../../site/src/table/war/account.ts';
import { fateOf } from '../../site/src/table/war/fate.ts';
import { findingsOf, priceOfVictory } from '../../site/src/table/war/intelligence.ts';

function played(position, steps = [], mode = 'basic') {
  const written = {
    title: 'A position',
    claims: ['battle.total'],
    modes: [mode],
    position,
    steps: [...steps, { hold: true, expect: { turn: 3 } }],
  };
  const { opening, steps: made, failure } = play(runsOf(fixtureSchema.parse(written))[0]);
  if (failure && made.length < steps.length) throw new Error(failure.message);
  const moves = made.flatMap((step) => step.moves);
  return { first: opening.state, moves, events: moves.flatMap((move) => move.events) };
}

const sceneOf = ({ ruleset, table }) => ({ rules: engine.rulesFor(ruleset), table });
const sightOf = (state, seat) => ({ ...sceneOf(state), seat, own: view(state, seat).own });

/** The Emperor attacks in Carthag. Each side holds the cards of its plan. */
function fight(attack, defence, { enemy = 'guild', modules = [], traitors = [], then = [], mode = 'basic' } = {}) {
  const side = ({ weapon, defense }) => ({ hand: [weapon, defense].filter(Boolean), forces: { carthag: 5 } });
  const position = {
    seats: ['emperor', enemy],
    modules,
    phase: 'battle',
    emperor: { ...side(attack), circle: 5, traitors },
    [enemy]: { ...side(defence), circle: 8 },
  };
  const plans = [{ emperor: { plan: attack } }, { [enemy]: { plan: defence } }];
  const { moves, events } = played(position, [...plans, ...then, { expect: { turn: 3 } }], mode);
  const { after } = moves.find((move) => view(move.after, null).frames.battle?.plans.emperor);
  const { battle } = view(after, null).frames;
  const end = sceneOf(moves.at(-1).after);
  const [account] = accountsOf(end, events);
  const sides = ['emperor', enemy];
  return {
    account,
    before: sides.map((seat) => fateOf(sceneOf(after), battle, seat)),
    after: sides.map((seat) => fateOf(end, account.battle, seat, account)),
  };
}

describe('the account of a battle', () => {
  const bashar = { leader: 'bashar', dial: 2 };
  const staban = { leader: 'staban-tuek', dial: 1 };

  test('names the weapon that killed and the defense that held, before and after', () => {
    const { account, before, after } = fight(
      { ...bashar, weapon: 'crysknife', defense: 'snooper' },
      { ...staban, weapon: 'chaumas' },
    );
    expect(account.verdict.winner).toBe('emperor');
    expect(after).toMatchObject([
      { strike: { text: 'Snooper held against Chaumas.' }, score: { total: 4 } },
      { tag: 'killed', strike: { text: 'Crysknife killed Staban Tuek.' }, score: { total: 1 } },
    ]);
    expect(before).toMatchObject([{ score: { total: 4 } }, { tag: 'struck', score: { total: 1 } }]);
  });

  test.each([
    [1, 0.5],
    [1.5, 1],
    [2.5, 1.5],
    [0.5, 2],
    [0.5, 0.5],
  ])('reads half totals on either side: dials of %s and %s', (ours, theirs) => {
    const plans = [
      { leader: 'bashar', dial: ours },
      { leader: 'guild-rep', dial: theirs },
    ];
    const { after } = fight(plans[0], plans[1], { mode: 'advanced' });
    expect(after.map(({ score }) => score.total)).toEqual([2 + ours, 1 + theirs]);
  });

  test('gives no totals for treachery, or for an explosion', () => {
    const betrayal = fight(bashar, staban, { traitors: ['staban-tuek'], then: [{ emperor: 'call-traitor' }] });
    expect([betrayal.account.verdict.winner, ...betrayal.after]).toEqual(['emperor', {}, { tag: 'traitor' }]);
    const blast = fight({ ...bashar, weapon: 'lasgun' }, { ...staban, defense: 'shield' });
    expect([blast.account.verdict.winner, ...blast.after]).toEqual([null, { tag: 'killed' }, { tag: 'killed' }]);
    expect(blast.before[0].strike.claim).toBe('card.explosion');
  });

  test('blames a weapon that kills its own leader', () => {
    const { after } = fight(
      { ...bashar, weapon: 'artillery-strike' },
      { ...staban, weapon: 'kulon', defense: 'shield' },
      { modules: ['ix-cards'] },
    );
    expect(after.map(({ strike }) => strike.text)).toEqual([
      'Artillery Strike killed Bashar.',
      'Shield held against Artillery Strike.',
    ]);
  });

  test('counts Zoal as the leader that he faces', () => {
    const { before, after } = fight(
      { leader: 'hasimir-fenring', dial: 0 },
      { leader: 'zoal', dial: 1 },
      { enemy: 'tleilaxu' },
    );
    for (const fates of [before, after]) expect(fates.map(({ score }) => score.total)).toEqual([6, 7]);
  });
});

describe('what a planner knows', () => {
  const front = { territory: 'carthag', opponent: 'emperor' };
  const { first } = played(
    {
      seats: ['emperor', 'guild', 'harkonnen'],
      phase: 'battle',
      emperor: { forces: { carthag: { normal: 4, elite: 1 } }, traitors: ['staban-tuek'] },
      guild: { forces: { carthag: 5 }, traitors: ['bashar', 'feyd-rautha'] },
    },
    [],
    'advanced',
  );

  test('is their greatest dial and its own traitors among their leaders, and nothing of theirs', () => {
    expect(findingsOf(sightOf(first, 'guild'), front)).toEqual([
      ['They have', '4 forces and 1 Sardaukar, for a dial of 6 at most (3 without spice)'],
      ['Your traitors', 'Bashar'],
    ]);
  });

  test('includes the forces that a dial stands for', () => {
    expect(priceOfVictory(sightOf(first, 'guild'), front, { dial: 2, support: 1 })).toBe(
      'Winning on totals costs 3 forces; losing costs all 5. Both cost the 1 spice.',
    );
  });
});

describe('the reach of the next storm', () => {
  const { first } = played({ seats: ['emperor', 'guild'], phase: 'storm', storm: 16 });
  const scene = sceneOf(first);

  test('is as far as the two dials can send it', () => {
    const seen = view(first, 'emperor');
    const { field } = options(
      seen,
      seen.prompts.find(({ type }) => type === 'dial-storm'),
      {},
    );
    const { sectors } = forecastOf(scene, {});
    expect(sectors).toHaveLength(2 * field.legal.at(-1));
    expect(sectors).toEqual([17, 18, 1, 2, 3, 4]);
  });

  test('is exact only for a reader who knows the distance', () => {
    const withFremen = sceneOf(played({ seats: ['emperor', 'fremen'], phase: 'storm', storm: 16 }).first);
    const secrets = { fremen: { packs: { 'storm-peek': 2 } } };
    expect(forecastOf(withFremen, secrets)).toEqual({ sectors: [17, 18], known: true });
    expect(forecastOf(scene, {}, 0)).toEqual({ sectors: [], known: true });
  });

  test('threatens open sand within it, and nothing else', () => {
    const places = ['cielago-east:4', 'false-wall-south:4', 'red-chasm', 'polar-sink'];
    expect(places.map((at) => stormRisk(scene, {}, at).exposed)).toEqual([true, false, false, false]);
  });
});

test('a zoom keeps the point under the hand where it is', () => {
  expect(zoomedAt(WHOLE_BOARD, 2, [0.25, -0.25])).toEqual({ x: 750, y: 450, size: 600 });
});
