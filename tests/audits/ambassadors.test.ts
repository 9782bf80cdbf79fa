import { describe, expect, test } from 'vitest';
import { view } from '../../engine/index.ts';
import { stateAfter } from '../engine/properties/staged.ts';

const TEN = [
  'atreides',
  'bene-gesserit',
  'choam',
  'emperor',
  'fremen',
  'guild',
  'harkonnen',
  'ixians',
  'richese',
  'tleilaxu',
];
const SEEDS = Array.from({ length: 20 }, (_, seed) => seed);
const ENTRY = [{ harkonnen: { ship: { to: 'carthag', forces: 1 } } }, { ecaz: 'ambassador' }];

/** Every token that turns up in a draw of five beside the Ecaz token, over many seeds. */
function everDrawn(mode, position, steps) {
  const drawn = SEEDS.flatMap((seed) => {
    const { supply } = view(stateAfter(mode, { ...position, seed }, steps), null).table.packs.ambassadors;
    expect(supply).toHaveLength(6);
    expect(new Set(supply).size).toBe(6);
    expect(supply).toContain('ecaz');
    return supply.filter((token) => token !== 'ecaz');
  });
  return [...new Set(drawn)].toSorted();
}

describe.each(['basic', 'advanced'])('in the %s game', (mode) => {
  test(
    'the first cohort is any five of the ten, whoever is playing',
    { meta: { claims: ['ambassador.inventory', 'ambassador.setup', 'ambassador.unseated-factions'] } },
    () => {
      const position = {
        seats: ['emperor', 'ecaz'],
        phase: 'setup',
        'traitor-deck': ['caid', 'bashar', 'burseg', 'hasimir-fenring', 'captain-aramsham'],
      };
      const steps = [{ emperor: { 'keep-traitor': 'caid' } }, { ecaz: { 'keep-traitor': 'captain-aramsham' } }];
      expect(everDrawn(mode, position, steps)).toEqual(TEN);
    },
  );

  const lastOfCohort = (piles) => ({
    seats: ['harkonnen', 'ecaz'],
    phase: 'shipment',
    packs: { ambassadors: { placed: { carthag: 'emperor' }, ...piles } },
  });

  test('a later cohort is drawn from all ten', { meta: { claims: ['ambassador.cohort-pool'] } }, () => {
    expect(everDrawn(mode, lastOfCohort({ aside: ['atreides', 'choam', 'fremen', 'guild'] }), ENTRY)).toEqual(TEN);
  });

  test(
    'the Bene Gesserit token is never drawn again',
    { meta: { claims: ['ambassador.cohort-pool', 'ambassador.bg-removed'] } },
    () => {
      const position = lastOfCohort({ aside: ['atreides', 'choam', 'fremen'], out: ['bene-gesserit'] });
      expect(everDrawn(mode, position, ENTRY)).toEqual(TEN.filter((token) => token !== 'bene-gesserit'));
    },
  );
});
