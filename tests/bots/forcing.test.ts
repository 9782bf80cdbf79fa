import { describe, expect, test } from 'vitest';
import { createBot } from '../../engine/bots/index.ts';
import { view } from '../../engine/index.ts';
import { stateAfter } from '../engine/properties/staged.ts';
import { actionsOf, answersTo, destinations } from './staged.ts';

describe.each(['hard', 'brutal'])('%s', (level) => {
  test('on the last turn, empties a garrison to take the stronghold that wins', () => {
    const actions = actionsOf(level, 'atreides', {
      seats: ['atreides', 'guild', 'harkonnen'],
      phase: 'shipment',
      turn: 10,
      atreides: { spice: 0, reserves: 0, forces: { arrakeen: 10, 'habbanya-sietch': 4 } },
      guild: { spice: 0, reserves: 0, forces: { 'tueks-sietch': 12 } },
      harkonnen: { spice: 0, reserves: 0, forces: { carthag: 1 } },
    });
    expect(answersTo('move', actions)).toMatchObject([{ from: 'arrakeen', to: 'carthag' }]);
  });

  test('blocks a rival on the last turn only if that does not hand the Guild the game', () => {
    const against = (third) =>
      actionsOf(level, 'emperor', {
        seats: ['emperor', 'harkonnen', third],
        phase: 'shipment',
        turn: 10,
        emperor: { spice: 15 },
        harkonnen: { reserves: 0, forces: { carthag: 8, arrakeen: 8, 'habbanya-sietch': 3 } },
        [third]: { reserves: 0, forces: { 'polar-sink': 1 } },
      });
    const blocks = (third) =>
      destinations(against(third)).some((to) => ['carthag', 'arrakeen', 'habbanya-sietch'].includes(to));
    expect([blocks('atreides'), blocks('guild')]).toEqual([true, false]);
  });

  const allies = (seats) => ({
    seats,
    phase: 'shipment',
    emperor: { ally: 'atreides', spice: 9, reserves: 0, forces: { carthag: 5 } },
    atreides: { spice: 0, forces: { arrakeen: 5 } },
  });

  test('sets its spare spice aside for an ally that has yet to ship, and not for one that has', () => {
    const aid = (seats, steps) => answersTo('aid', actionsOf(level, 'emperor', allies(seats), { steps }));
    expect(aid(['emperor', 'atreides', 'harkonnen'])).toEqual([{ spice: 9 }]);
    expect(aid(['atreides', 'emperor', 'harkonnen'], [{ atreides: 'pass', hold: true }])).toEqual([]);
  });

  test("ships on the ally's spice before its own", () => {
    const position = { ...allies(['emperor', 'atreides', 'harkonnen']), atreides: { spice: 10 } };
    const steps = [{ emperor: { aid: 1 }, hold: true }];
    expect(answersTo('ship', actionsOf(level, 'atreides', position, { steps }))).toMatchObject([{ aid: 1 }]);
  });

  const bribes = (changes) =>
    answersTo(
      'bribe',
      actionsOf(
        level,
        'emperor',
        {
          seats: ['emperor', 'harkonnen', 'atreides'],
          phase: 'revival',
          emperor: { spice: 30, tanks: 1 },
          harkonnen: { forces: { carthag: 8, arrakeen: 8 } },
          ...changes,
        },
        { mode: 'advanced' },
      ),
    );

  test('bribes a third party, once, when a rival is one stronghold from winning', () => {
    expect(bribes({})).toEqual([{ to: 'atreides', spice: 4 }]);
  });

  test.each([
    ['nobody is near a win', { harkonnen: { forces: { carthag: 8 } } }],
    ['it needs the spice', { emperor: { spice: 12, tanks: 1 } }],
    ['the bribe would come too late', { turn: 10 }],
    ['the third party has nothing to ship', { atreides: { reserves: 0 } }],
  ])('pays no bribe when %s', (_why, changes) => {
    expect(bribes(changes)).toEqual([]);
  });

  const battle = (atreides, harkonnen) =>
    actionsOf(level, 'atreides', {
      seats: ['atreides', 'harkonnen'],
      phase: 'battle',
      atreides: { forces: { carthag: 6 }, ...atreides },
      harkonnen: { forces: { carthag: 1 }, ...harkonnen },
    });

  test('foresees the weapon when it holds one defense', () => {
    expect(answersTo('prescience', battle({ hand: ['shield'] }))).toEqual([{ element: 'weapon' }]);
  });

  test('dials nothing against a lone force without a leader', () => {
    const dead = ['feyd-rautha', 'beast-rabban', 'piter-de-vries', 'captain-iakin-nefud', 'umman-kudu'];
    expect(answersTo('plan', battle({}, { dead }))).toMatchObject([{ dial: 0 }]);
  });
});

describe('brutal', () => {
  test('on the last turn, clears the sietch that stands between the Fremen and their own victory', () => {
    const actions = actionsOf('brutal', 'fremen', {
      seats: ['fremen', 'guild', 'harkonnen'],
      phase: 'shipment',
      turn: 10,
      fremen: { reserves: 10 },
      guild: { reserves: 0, forces: { 'tueks-sietch': 12 } },
      harkonnen: { reserves: 0, forces: { 'habbanya-sietch': 2 } },
    });
    expect(destinations(actions).at(-1)).toBe('habbanya-sietch');
  });

  test("of two like garrisons, attacks the Guild's", () => {
    const target = (guild, emperor) =>
      destinations(
        actionsOf('brutal', 'atreides', {
          seats: ['atreides', 'guild', 'emperor', 'harkonnen', 'fremen'],
          phase: 'shipment',
          atreides: { hand: ['crysknife', 'snooper'], spice: 6 },
          fremen: { reserves: 0, forces: { arrakeen: 15 } },
          guild: { reserves: 0, forces: { [guild]: 3 } },
          emperor: { reserves: 0, forces: { [emperor]: 3 } },
          harkonnen: { reserves: 0, forces: { carthag: 10, 'tueks-sietch': 10 } },
        }),
      );
    expect(target('sietch-tabr', 'habbanya-sietch')[0]).toBe('sietch-tabr');
    expect(target('habbanya-sietch', 'sietch-tabr')[0]).toBe('habbanya-sietch');
  });

  const nexus = {
    seats: ['emperor', 'guild', 'harkonnen', 'atreides'],
    phase: 'spice-blow',
    'last-blows': ['broken-land'],
    'spice-deck': ['shai-hulud', 'old-gap', 'hagga-basin'],
    emperor: { forces: { carthag: 5, arrakeen: 5 } },
    guild: { forces: { 'tueks-sietch': 5 } },
    harkonnen: { forces: { 'sietch-tabr': 2, 'habbanya-sietch': 2 } },
  };

  test('asks the seat with which it would win, and not the Guild that asked first', () => {
    const steps = [{ guild: { ally: 'emperor' }, hold: true }];
    expect(answersTo('ally', actionsOf('brutal', 'emperor', nexus, { steps }))[0]).toEqual({ with: 'harkonnen' });
  });

  test('leaves its ally for that seat', () => {
    const actions = actionsOf('brutal', 'emperor', { ...nexus, emperor: { ...nexus.emperor, ally: 'guild' } });
    expect(actions.slice(0, 2)).toMatchObject([{ type: 'break-alliance' }, { answers: { with: 'harkonnen' } }]);
  });

  test('rides a worm to an empty stronghold', () => {
    const position = { ...nexus, seats: ['fremen', 'emperor', 'guild', 'harkonnen'], 'last-blows': ['red-chasm'] };
    const actions = actionsOf('brutal', 'fremen', { ...position, guild: {}, fremen: { forces: { 'red-chasm': 6 } } });
    expect(answersTo('ride', actions)).toMatchObject([{ to: 'tueks-sietch', forces: 6 }]);
  });
});

test('the Tleilaxu regrow an unseen leader of the faction with the better ones', () => {
  const position = {
    seats: ['tleilaxu', 'harkonnen', 'emperor', 'choam'],
    phase: 'revival',
    emperor: { buried: ['bashar'] },
    choam: { buried: ['duke-verdun'] },
    tleilaxu: { dead: ['wykk'], deaths: { wykk: 1 } },
  };
  const state = stateAfter('advanced', position, [{ hold: true }]);
  const seen = view(state, 'tleilaxu');
  const prompts = seen.prompts.filter(({ type }) => type === 'make-unseen-ghola' || type === 'pass');
  expect(createBot('hard', 1).decide({ ...seen, prompts })).toMatchObject({
    action: { type: 'make-unseen-ghola', answers: { faction: 'emperor' } },
    source: 'strategy',
  });
});
