import { describe, expect, test } from 'vitest';
import { apply, eventsFor, load, save, view } from '../../engine/index.ts';
import { play } from '../../engine/staging/index.ts';
import { stateAfter } from '../engine/properties/staged.ts';

const DUKE = 'duke-vidal';
const shows = (...claims) => ({ meta: { claims } });
const ambassadors = { placed: { carthag: 'ecaz' } };
const TAKE = { type: 'ambassador', answers: { effect: 'duke', for: 'ecaz' } };

function atTheOffer(mode, changes = {}) {
  const position = { seats: ['emperor', 'ecaz', 'harkonnen'], phase: 'shipment', packs: { ambassadors }, ...changes };
  return stateAfter(mode, position, [{ emperor: { ship: { to: 'carthag', forces: 2 } }, hold: true }]);
}

describe.each(['basic', 'advanced'])('the grant, in a %s game', (mode) => {
  test('draws nothing and adds no card', shows('duke.one-disc'), () => {
    const before = atTheOffer(mode);
    const { state } = apply(before, 'ecaz', TAKE);
    expect(state.own.ecaz.leaders).toContain(DUKE);
    expect(state.hidden).toEqual(before.hidden);
    expect(state.random).toEqual(before.random);
    expect(state.own.ecaz.traitors).toEqual(before.own.ecaz.traitors);
  });

  test('cannot be saved with a second Duke', shows('duke.one-disc'), () => {
    const state = structuredClone(apply(atTheOffer(mode), 'ecaz', TAKE).state);
    expect(load(save(state)).refusal).toBeUndefined();
    state.table.asideLeaders.push(DUKE);
    expect(load(save(state)).refusal.code).toBe('bad-save');
  });

  test('is stale when sent again at a later entry', shows('duke.entrant-resumes', 'duke.exactly-once'), () => {
    const first = atTheOffer(mode);
    const { id } = view(first, 'ecaz').prompts.find(({ type }) => type === 'ambassador');
    expect(apply(first, 'ecaz', { ...TAKE, prompt: id }).refusal).toBeUndefined();
    const second = stateAfter(
      mode,
      { seats: ['emperor', 'harkonnen', 'ecaz'], phase: 'shipment', packs: { ambassadors } },
      [
        { emperor: { ship: { to: 'carthag', forces: 2 } } },
        { harkonnen: { ship: { to: 'carthag', forces: 2 } }, hold: true },
      ],
    );
    expect(apply(second, 'ecaz', { ...TAKE, prompt: id }).refusal.code).toBe('stale');
  });
});

test('no reason names the captor', shows('duke.owner-offer'), () => {
  for (const duke of [{ doubt: true }, { holder: 'harkonnen', tenure: 'captive', doubt: false }]) {
    const state = atTheOffer('advanced', { harkonnen: { captives: [DUKE] }, packs: { ambassadors, duke } });
    const { message } = apply(state, 'ecaz', TAKE).refusal;
    expect(message).toMatch(/Duke Vidal/);
    expect(message).not.toMatch(/Harkonnen|capt/i);
  }
});

test('a missing record is written by an action, never by a view', shows('duke.uncertainty-unrecorded'), () => {
  const old = structuredClone(atTheOffer('advanced'));
  delete old.table.packs.duke.doubt;
  const { state } = load(save(old));
  view(state, 'ecaz');
  expect(apply(state, 'ecaz', TAKE).refusal.claim).toBe('duke.uncertainty-blocks');
  expect(state.table.packs.duke).not.toHaveProperty('doubt');
  expect(apply(state, 'ecaz', { type: 'pass' }).state.table.packs.duke.doubt).toBe(true);
});

describe('two games that differ only in the captive', { timeout: 120_000 }, () => {
  /** The Emperor loses with Caid while holding the Duke; `swap` turns the leader drawn into the other one. */
  function playTwin(tenure, fate, swap) {
    const position = {
      seats: ['harkonnen', 'emperor', 'fremen', 'ecaz'],
      phase: 'battle',
      'spice-deck': ['red-chasm', 'old-gap', 'south-mesa', 'broken-land'],
      emperor: { forces: { 'sietch-tabr': 1 }, dead: ['hasimir-fenring', 'captain-aramsham', 'burseg', 'bashar'] },
      harkonnen: {
        forces: { 'sietch-tabr': 1 },
        dead: ['beast-rabban', 'piter-de-vries', 'captain-iakin-nefud', 'umman-kudu'],
      },
      fremen: { hand: ['chaumas'] },
      ecaz: { dead: ['whitmore-bludd', 'ilesa-ecaz', 'rivvy-dinari', 'bindikk-narvi'], hand: ['tleilaxu-ghola'] },
      packs: {
        ambassadors,
        duke: { holder: 'emperor', tenure: tenure === 'used' ? 'until-battle' : tenure, doubt: false },
      },
    };
    const leader = tenure === 'used' ? DUKE : 'caid';
    const steps = [
      { harkonnen: { plan: { leader: 'feyd-rautha', dial: 0 } } },
      { emperor: { plan: { leader, dial: 0 } } },
      { harkonnen: 'capture' },
      { harkonnen: { captive: fate } },
      { ecaz: { ghola: 'ilesa-ecaz' } },
      { until: 'shipment' },
      { fremen: { ship: { to: 'sietch-tabr', forces: 1 } } },
      { until: 'battle' },
      // Feyd's death sets any captive free.
      { harkonnen: { plan: { leader: 'feyd-rautha', dial: 0 } } },
      { fremen: { plan: { leader: 'stilgar', weapon: 'chaumas', dial: 0 } } },
      { until: 'shipment' },
      { emperor: { ship: { to: 'carthag', forces: 1 } } },
      { ecaz: { ambassador: { effect: 'duke', for: 'ecaz' } }, refused: 'duke.uncertainty-blocks' },
      { ecaz: { ambassador: { effect: 'alliance' } } },
      { emperor: { 'accept-alliance': true } },
      { until: 'storm' },
    ];
    const paths = steps.map((_step, index) => ['steps', index]);
    let swapped = !swap;
    function between(state) {
      const held = state.own.harkonnen.leaders;
      if (swapped || held.length < 2) return state;
      swapped = true;
      const twin = structuredClone(state);
      twin.own.harkonnen.leaders[1] = state.own.emperor.leaders[0];
      twin.own.emperor.leaders[0] = held[1];
      return twin;
    }
    const played = play({ mode: 'advanced', branch: null, position, steps, paths }, { between });
    expect(played.failure).toBeNull();
    return played;
  }

  const seenBy = (played, seat) =>
    played.steps
      .flatMap(({ moves }) => moves)
      .map(({ after, events }) => ({ view: view(after, seat), heard: eventsFor(after, events, seat) }));

  test.for(['until-battle', 'loan', 'used'].flatMap((tenure) => ['keep', 'kill'].map((fate) => [tenure, fate])))(
    'look the same for two more turns (tenure: %s, captive: %s)',
    shows('duke.uncertainty-blocks'),
    ([tenure, fate]) => {
      const twins = [false, true].map((swap) => playTwin(tenure, fate, swap));
      const captives = twins.map(({ steps }) => steps[2].state.own.harkonnen.leaders[1]);
      expect(captives.toSorted()).toEqual(['caid', DUKE]);
      expect(twins[0].steps.at(-1).state.table.turn).toBe(6);
      // A Duke who is killed goes to Ecaz's Tanks, so Ecaz may know that.
      for (const seat of [null, 'fremen', ...(fate === 'keep' ? ['ecaz'] : [])])
        expect(seenBy(twins[1], seat)).toEqual(seenBy(twins[0], seat));
    },
  );
});
