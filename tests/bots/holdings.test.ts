import { describe, expect, test } from 'vitest';
import { chanceOfFullSet } from '../../engine/bots/campaign/trophies.ts';
import { createBot } from '../../engine/bots/index.ts';
import { apply, createGame, view } from '../../engine/index.ts';
import { stateAfter } from '../engine/properties/staged.ts';
import { actionsOf, answersTo, destinations } from './staged.ts';

describe.each(['hard', 'brutal'])('%s', (level) => {
  const nexus = (changes) => ({
    seats: ['emperor', 'harkonnen', 'atreides', 'fremen'],
    phase: 'spice-blow',
    'last-blows': ['broken-land'],
    'spice-deck': ['shai-hulud', 'old-gap', 'hagga-basin'],
    emperor: { forces: { carthag: 5 } },
    harkonnen: { reserves: 2, forces: { 'polar-sink': 1 } },
    atreides: { forces: { arrakeen: 10 } },
    ...changes,
  });

  test('asks the seat with the best prospects before it accepts a ruined one', () => {
    const steps = [{ harkonnen: { ally: 'emperor' }, hold: true }];
    const asked = answersTo('ally', actionsOf(level, 'emperor', nexus(), { steps }));
    expect(asked[0]).toEqual({ with: 'atreides' });
    expect(asked).not.toContainEqual({ with: 'harkonnen' });
  });

  test('leaves a ruined ally, and keeps a sound one', () => {
    const leaves = (ally) =>
      answersTo('break-alliance', actionsOf(level, 'emperor', nexus({ emperor: { ally, forces: { carthag: 5 } } })));
    expect([leaves('harkonnen').length, leaves('atreides').length]).toEqual([1, 0]);
  });
});

describe('brutal', () => {
  test('bids more for a first weapon than for a second of its kind', () => {
    const raises = (hand) => {
      const position = {
        seats: ['emperor', 'atreides'],
        phase: 'bidding',
        'treachery-deck': ['chaumas', 'kulon'],
        emperor: { spice: 10 },
        atreides: { spice: 12, hand },
      };
      const state = stateAfter('basic', position, [{ emperor: { bid: 6 } }, { expect: { awaiting: ['atreides'] } }]);
      return createBot('brutal', 1).act(view(state, 'atreides')).type === 'bid';
    };
    expect([raises([]), raises(['gom-jabbar'])]).toEqual([true, false]);
  });

  test('as the Guild, ships a stranded army across the planet', () => {
    const actions = actionsOf('brutal', 'guild', {
      seats: ['guild', 'emperor'],
      phase: 'shipment',
      guild: { spice: 10, reserves: 0, forces: { 'cielago-south:2': 8 } },
    });
    expect(answersTo('ship', actions)).toMatchObject([{ from: 'cielago-south:2' }]);
  });

  test('ships a No-Field when poor, and an army when that takes more', () => {
    const way = (spice) =>
      actionsOf('brutal', 'richese', {
        seats: ['richese', 'emperor', 'harkonnen'],
        phase: 'shipment',
        richese: { spice, hand: ['chaumas', 'shield'], forces: { 'sietch-tabr': 2, 'habbanya-sietch': 2 } },
        emperor: { reserves: 0, forces: { arrakeen: 8, 'tueks-sietch': 8 } },
        harkonnen: { reserves: 0, forces: { carthag: 8 } },
      }).find(({ type }) => type.startsWith('ship')).type;
    expect([way(1), way(16)]).toEqual(['ship-no-field', 'ship']);
  });

  test('of two like strongholds, enters the one without a Terror token', () => {
    const target = (trapped) =>
      destinations(
        actionsOf('brutal', 'emperor', {
          seats: ['emperor', 'moritani', 'harkonnen'],
          phase: 'shipment',
          emperor: { spice: 3 },
          moritani: { reserves: 0, forces: { 'tueks-sietch': 15 }, packs: { terror: { [trapped]: ['robbery'] } } },
          harkonnen: { reserves: 0, forces: { carthag: 10, arrakeen: 10 } },
        }),
      )[0];
    expect([target('sietch-tabr'), target('habbanya-sietch')]).toEqual(['habbanya-sietch', 'sietch-tabr']);
  });

  test('turns advisors into fighters against a weak garrison, and not against a strong one', () => {
    const declared = (garrison) =>
      answersTo(
        'declare-battle',
        actionsOf(
          'brutal',
          'bene-gesserit',
          {
            seats: ['bene-gesserit', 'emperor'],
            phase: 'shipment',
            'bene-gesserit': { spice: 6, reserves: 0, hand: ['chaumas'], forces: { 'sietch-tabr': { advisors: 4 } } },
            emperor: { reserves: 0, forces: { 'sietch-tabr': garrison } },
          },
          { mode: 'advanced' },
        ),
      );
    expect([declared(2), declared(15)]).toEqual([[{ territory: 'sietch-tabr' }], []]);
  });

  test('does not stop the side that it has predicted for this turn', () => {
    const blocks = (turn) =>
      destinations(
        actionsOf('brutal', 'bene-gesserit', {
          seats: ['bene-gesserit', 'harkonnen', 'atreides'],
          phase: 'shipment',
          turn: 3,
          'bene-gesserit': { spice: 12, packs: { prediction: { faction: 'harkonnen', turn } } },
          harkonnen: { forces: { carthag: 9, arrakeen: 9, 'habbanya-sietch': 1 } },
          atreides: { forces: { 'polar-sink': 10 } },
        }),
      ).includes('habbanya-sietch');
    expect([blocks(3), blocks(4)]).toEqual([false, true]);
  });

  test.each([
    ['guild', [10]],
    ['harkonnen', [2, 3]],
  ])('at a table with %s, predicts a turn among %j', (third, turns) => {
    let { state } = createGame({ factions: ['bene-gesserit', 'emperor', third], seed: 1 });
    while (!view(state, 'bene-gesserit').prompts.some(({ type }) => type === 'predict')) {
      const [seat] = view(state, null).question.awaiting;
      ({ state } = apply(state, seat, createBot('brutal', 1).act(view(state, seat))));
    }
    const { answers } = createBot('brutal', 1).act(view(state, 'bene-gesserit'));
    expect(answers.faction).toBe('emperor');
    expect(turns).toContain(answers.turn);
  });
});

test.each([
  [3, [], 1],
  [
    3,
    [
      { chance: 0.5, theirs: 0 },
      { chance: 0.5, theirs: 0 },
    ],
    0.25,
  ],
  [2, [{ chance: 0.7, theirs: 1 }], 0.7],
  [2, [{ chance: 0.7, theirs: 0 }], 0],
  [1, [{ chance: 0.7, theirs: 2 }], 0],
])('%i Tech Tokens and the battles %j make a full set with a chance of %d', (held, battles, chance) => {
  expect(chanceOfFullSet(held, battles)).toBe(chance);
});
