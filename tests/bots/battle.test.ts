import { describe, expect, test } from 'vitest';
import { createBot } from '../../engine/bots/index.ts';
import { view } from '../../engine/index.ts';
import { stateAfter } from '../engine/properties/staged.ts';
import { actionsOf, answersTo } from './staged.ts';

/** A battle in Tuek's Sietch between the first two seats, of which the first is the aggressor. */
function battle(sides, rest = {}) {
  const seats = Object.keys(sides);
  const placed = Object.entries(sides).map(([seat, { army, ...side }]) => [
    seat,
    { ...side, forces: { ...(army && { 'tueks-sietch': army }), ...side.forces } },
  ]);
  return { seats, phase: 'battle', ...Object.fromEntries(placed), ...rest };
}

const planOf = (level, seat, position, options) => answersTo('plan', actionsOf(level, seat, position, options))[0];

describe.each(['hard', 'brutal'])('%s', (level) => {
  const hopeless = (atreides, rest) =>
    planOf(level, 'atreides', battle({ atreides, guild: { army: 18 } }, rest), {
      steps: [{ atreides: { prescience: 'dial' } }, { guild: { disclose: 15 }, hold: true }],
    });

  test('keeps its cards and its best leaders out of a battle that it cannot win', () => {
    const { leader, defense, dial } = hopeless({ army: 2, hand: ['shield'] });
    expect([defense, dial]).toEqual(['none', 0]);
    expect(['thufir-hawat', 'lady-jessica']).not.toContain(leader);
  });

  test('withdraws its army from a battle that it cannot win', () => {
    const { weapon, defense, dial } = hopeless({ army: 4, hand: ['harass-and-withdraw'] }, { modules: ['ecaz-cards'] });
    expect([weapon, defense]).toContain('harass-and-withdraw');
    expect(dial).toBe(0);
  });

  test('does not field a leader that the opponent has shown as its traitor', () => {
    const leader = (guild) =>
      planOf(level, 'emperor', battle({ emperor: { army: 5 }, guild: { army: 4, ...guild } })).leader;
    const usual = leader({});
    expect(leader({ traitors: [usual], 'shown-traitors': [usual] })).not.toBe(usual);
  });

  test('dials nothing behind the Stone Burner', () => {
    const position = battle({ richese: { army: 8, hand: ['stone-burner'] }, emperor: { army: 8 } });
    expect(planOf(level, 'richese', position)).toMatchObject({ weapon: 'stone-burner', dial: 0 });
  });

  test('does not promise away its weapon to a Truthtrance', () => {
    const position = battle({ emperor: { army: 5, hand: ['truthtrance'] }, guild: { army: 5, hand: ['chaumas'] } });
    const ask = { emperor: { truthtrance: { target: 'guild', topic: 'plays', value: 'poison-weapon' } }, hold: true };
    const state = stateAfter('basic', position, [ask]);
    expect(createBot(level, 1).act(view(state, 'guild'))).toMatchObject({ answers: { answer: 'yes' } });
  });
});

describe('brutal', () => {
  test('dials more when the battle wins the game', () => {
    const dial = (forces) =>
      planOf('brutal', 'emperor', battle({ emperor: { army: 14, forces }, guild: { army: 4 }, harkonnen: {} })).dial;
    expect(dial({ arrakeen: 1, 'sietch-tabr': 1 })).toBeGreaterThan(dial({}));
  });

  test('dials just enough against a dial that it has been told', () => {
    const dead = ['staban-tuek', 'master-bewt', 'esmar-tuek', 'soo-soo-sook', 'guild-rep'];
    const position = battle({ atreides: { army: 10 }, guild: { army: 9, dead } });
    const steps = [{ atreides: { prescience: 'dial' } }, { guild: { disclose: 8 }, hold: true }];
    const { leader, dial } = planOf('brutal', 'atreides', position, { steps });
    // The aggressor wins a tie.
    expect(dial + { 'thufir-hawat': 5, 'lady-jessica': 5, 'gurney-halleck': 4 }[leader]).toBe(8);
  });

  test('forbids by the Voice the defense that would stop its weapon', () => {
    const voice = (weapon) =>
      answersTo(
        'voice',
        actionsOf(
          'brutal',
          'bene-gesserit',
          battle({ 'bene-gesserit': { army: 4, hand: [weapon] }, emperor: { army: 6 } }),
        ),
      );
    expect(voice('chaumas')).toEqual([{ order: 'not-play', card: 'poison-defense' }]);
    expect(voice('crysknife')).toEqual([{ order: 'not-play', card: 'projectile-defense' }]);
  });

  test('asks by prescience for the defense when it has a weapon of each kind', () => {
    const position = battle({ atreides: { army: 3, hand: ['chaumas', 'crysknife'] }, emperor: { army: 3 } });
    expect(answersTo('prescience', actionsOf('brutal', 'atreides', position))).toEqual([{ element: 'defense' }]);
  });

  test('names a real weapon to prescience, and not a Worthless card', () => {
    const position = battle({ atreides: { army: 5 }, emperor: { army: 5, hand: ['kulon', 'chaumas'] } });
    const steps = [{ atreides: { prescience: 'weapon' }, hold: true }];
    expect(answersTo('disclose', actionsOf('brutal', 'emperor', position, { steps }))).toEqual([{ weapon: 'chaumas' }]);
  });

  test('plans the same whatever the opponent holds', () => {
    const against = (guild) =>
      planOf(
        'brutal',
        'emperor',
        battle({ emperor: { army: 7, hand: ['chaumas', 'shield'] }, guild: { army: 5, ...guild } }),
        {
          mode: 'advanced',
        },
      );
    expect(against({ spice: 0 })).toEqual(
      against({ spice: 30, hand: ['snooper', 'lasgun'], traitors: ['hasimir-fenring'] }),
    );
  });
});
