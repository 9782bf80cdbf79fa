import { describe, expect, test } from 'vitest';
import { STRONGHOLDS } from '../../engine/board/index.ts';
import { createBot, LEVELS } from '../../engine/bots/index.ts';
import { apply, view } from '../../engine/index.ts';
import { fixtureSchema, play, runsOf } from '../../engine/staging/index.ts';

const MODES = ['basic', 'advanced'];

function reach(position, steps, mode = 'basic') {
  const [run] = runsOf(fixtureSchema.parse({ title: 'Staged', claims: ['x.y'], modes: [mode], position, steps }));
  const played = play(run);
  if (played.failure) throw new Error(played.failure.message);
  return played.steps.at(-1).state;
}

/** A bot's choice, made from a view that has crossed the network and so can hide nothing behind a reference. */
function choose(level, state, seat) {
  const decision = createBot(level, 1).decide(JSON.parse(JSON.stringify(view(state, seat))));
  expect(decision.source).toBe('strategy');
  expect(apply(state, seat, decision.action).ok).toBe(true);
  return decision.action;
}

describe.each(LEVELS)('%s', (level) => {
  const embassy = (changes) => ({
    seats: ['emperor', 'ecaz', 'atreides'],
    phase: 'shipment',
    packs: { ambassadors: { placed: { carthag: 'ecaz' } } },
    ...changes,
  });
  const enter = { emperor: { ship: { to: 'carthag', forces: 2 } }, hold: true };

  test.for(MODES)(
    'weighs the alliance before the Duke (%s)',
    { meta: { claims: ['duke.bots'], facets: [...MODES, 'ai'] } },
    (mode) => {
      expect(choose(level, reach(embassy(), [enter], mode), 'ecaz').answers).toEqual({ effect: 'alliance' });
    },
  );

  test.for(MODES)(
    'takes the Duke when it has an ally already (%s)',
    { meta: { claims: ['duke.bots'], facets: [...MODES, 'ai'] } },
    (mode) => {
      const state = reach(embassy({ ecaz: { ally: 'atreides' } }), [enter], mode);
      expect(choose(level, state, 'ecaz').answers).toEqual({ effect: 'duke', for: 'ecaz' });
    },
  );

  test.for(MODES)(
    'leaves the token when neither use is open (%s)',
    { meta: { claims: ['duke.bots'], facets: [...MODES, 'ai'] } },
    (mode) => {
      const state = reach(embassy({ ecaz: { ally: 'atreides', dead: ['duke-vidal'] } }), [enter], mode);
      expect(choose(level, state, 'ecaz').type).toBe('pass');
    },
  );

  test('lends a Duke that it does not hold', { meta: { claims: ['duke.bots'] } }, () => {
    const state = reach(embassy(), [
      enter,
      { ecaz: { ambassador: 'alliance' } },
      { emperor: { 'accept-alliance': true }, hold: true },
    ]);
    expect(choose(level, state, 'ecaz').type).toBe('lend-duke');
  });

  const revival = (forces) => ({
    seats: ['fremen', 'emperor', 'atreides'],
    modules: ['homeworlds'],
    phase: 'revival',
    fremen: { forces, hand: ['tleilaxu-ghola'], tanks: { normal: 9, elite: 1 } },
  });
  const revive = { fremen: { revive: { forces: 0, elite: 1 } }, hold: true };

  test.for(MODES)(
    'deploys a Fedaykin to its stronghold, and starts no revival over the offer (%s)',
    { meta: { claims: ['deploy.bots'], facets: [...MODES, 'ai'] } },
    (mode) => {
      const action = choose(level, reach(revival({ 'sietch-tabr': 2, 'red-chasm': 2 }), [revive], mode), 'fremen');
      expect(action).toMatchObject({ type: 'deploy', answers: { to: 'sietch-tabr' } });
    },
  );

  test.for(MODES)(
    "declines to deploy into the storm's path (%s)",
    { meta: { claims: ['deploy.bots'], facets: [...MODES, 'ai'] } },
    (mode) => {
      expect(choose(level, reach(revival({ 'south-mesa:5': 2 }), [revive], mode), 'fremen').type).toBe('pass');
    },
  );

  test.for(MODES)(
    'sends free revivals from Tleilax to a stronghold (%s)',
    { meta: { claims: ['deploy.bots'], facets: [...MODES, 'ai'] } },
    (mode) => {
      const position = {
        modules: ['homeworlds'],
        seats: ['tleilaxu', 'harkonnen'],
        phase: 'revival',
        tleilaxu: { reserves: 9 },
      };
      const state = reach(
        position,
        [
          { tleilaxu: { revive: 2 }, hold: true },
          { all: 'pass', hold: true },
        ],
        mode,
      );
      const { type, answers } = choose(level, state, 'tleilaxu');
      expect([type, STRONGHOLDS.includes(answers.to)]).toEqual(['deploy-free', true]);
    },
  );

  test('does not set off Atomics under its own army', () => {
    const position = (forces) => ({
      seats: ['emperor', 'moritani', 'atreides'],
      phase: 'shipment',
      moritani: { ally: 'atreides', forces, packs: { terror: { carthag: ['atomics'] } } },
    });
    const steps = [{ emperor: { ship: { to: 'carthag', forces: 8 } }, hold: true }];
    expect(choose(level, reach(position({}), steps), 'moritani').type).toBe('terror');
    expect(choose(level, reach(position({ carthag: 8 }), steps), 'moritani').type).toBe('pass');
  });
});
