import { expect, test } from 'vitest';
import { apply, eventsFor } from '../../engine/index.ts';
import { stateAfter } from '../engine/properties/staged.ts';

const TRAITORS = { caid: 'Caid', bashar: 'Bashar', burseg: 'Burseg', 'sanya-ecaz': 'Sanya Ecaz' };

test.for(['basic', 'advanced'])(
  'one of four traitors is seen, and it may be any (%s)',
  { meta: { claims: ['ambassador.harkonnen'] } },
  (mode) => {
    // The Harkonnen hold four, and meet their own token's effect only as a copy.
    const position = {
      seats: ['harkonnen', 'emperor', 'ecaz'],
      phase: 'shipment',
      packs: { ambassadors: { placed: { carthag: 'bene-gesserit' } } },
      harkonnen: { traitors: Object.keys(TRAITORS) },
    };
    const steps = [{ harkonnen: { ship: { to: 'carthag', forces: 1 } } }, { ecaz: 'ambassador', hold: true }];
    const seen = Array.from({ length: 24 }, (_, seed) => {
      const before = stateAfter(mode, { ...position, seed }, steps);
      const { state, events } = apply(before, 'ecaz', { type: 'copy-ambassador', answers: { token: 'harkonnen' } });
      const heard = eventsFor(state, events, 'ecaz');
      const names = Object.values(TRAITORS).filter((name) => heard.some(({ text }) => text.includes(name)));
      expect(names).toHaveLength(1);
      return names[0];
    });
    expect(new Set(seen)).toEqual(new Set(Object.values(TRAITORS)));
  },
);
