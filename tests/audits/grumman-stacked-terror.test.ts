import { describe, expect, test } from 'vitest';
import { view } from '../../engine/index.ts';
import { stateAfter } from '../engine/properties/staged.ts';

describe.each(['basic', 'advanced'])('in the %s game', (mode) => {
  test('Grumman and the Ecaz split commute', { meta: { claims: ['grumman.after-ecaz'] } }, () => {
    const position = (spice, carthag) => ({
      seats: ['moritani', 'ecaz'],
      modules: ['homeworlds'],
      phase: 'collection',
      spice: { 'red-chasm': 7 },
      ecaz: { ally: 'moritani', forces: { 'red-chasm': 2 } },
      moritani: { spice, forces: { 'red-chasm': 2 }, packs: { terror: { carthag } } },
    });
    const split = [{ ecaz: { 'propose-split': 5 } }, { moritani: 'accept-split' }];
    const add = { moritani: { grumman: { operation: 'add', token: 'sabotage' } } };
    const splitFirst = stateAfter(mode, position(10, ['robbery']), [...split, add]);
    // Play offers one order only, so the other starts from what the addition leaves.
    const grummanFirst = stateAfter(mode, position(14, ['robbery', 'sabotage']), split);
    expect(grummanFirst.own).toEqual(splitFirst.own);
    expect(grummanFirst.table.spice).toEqual(splitFirst.table.spice);
  });

  test('an entrant sees the same whichever token is at stake', { meta: { claims: ['grumman.stack-view'] } }, () => {
    const seen = (carthag, token) =>
      view(
        stateAfter(
          mode,
          { seats: ['emperor', 'guild', 'moritani'], phase: 'shipment', moritani: { packs: { terror: { carthag } } } },
          [{ emperor: { ship: { to: 'carthag', forces: 1 } } }, { moritani: { terror: { token, alliance: true } } }],
        ),
        'emperor',
      );
    expect(seen(['robbery', 'sabotage'], 'robbery')).toEqual(seen(['extortion', 'atomics'], 'atomics'));
  });
});
