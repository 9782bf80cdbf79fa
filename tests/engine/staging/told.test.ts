import { expect, test } from 'vitest';
import { fixtureSchema, play, runsOf } from '../../../engine/staging/index.ts';

// Caid (3) and a dial of 4 beat Umman Kudu, who is stabbed, and a dial of 2.
const position = {
  seats: ['emperor', 'harkonnen'],
  phase: 'battle',
  emperor: { hand: ['crysknife'], forces: { carthag: 5 } },
  harkonnen: { forces: { carthag: 4 } },
};
const sealed = { harkonnen: { plan: { leader: 'umman-kudu', dial: 2 } } };
const fought = { emperor: { plan: { leader: 'caid', weapon: 'crysknife', dial: 4 } } };

function failureOf(...steps) {
  const fixture = fixtureSchema.parse({
    title: 'A battle',
    claims: ['battle.total'],
    modes: ['basic'],
    position,
    steps,
  });
  return play(runsOf(fixture)[0]).failure;
}

const death = { type: 'board:leader-killed', faction: 'harkonnen', data: { leader: 'umman-kudu' } };
const win = { type: 'battle:won', data: { total: 7 } };

test.each([
  { battle: { winner: 'emperor', by: 'totals', totals: { emperor: 7, harkonnen: 2 } } },
  { events: [death, win] },
])('a battle meets %j', (expected) => {
  expect(failureOf(sealed, { ...fought, expect: expected })).toBeFalsy();
});

test.each([
  { battle: { winner: 'harkonnen' } },
  { battle: { winner: null } },
  { battle: { by: 'treachery' } },
  { battle: { totals: { harkonnen: 3 } } },
  { events: [win, death] },
  { events: [{ ...death, faction: 'emperor' }] },
  { events: [{ ...death, data: { leader: 'caid' } }] },
  { events: [{ ...death, data: { victim: null } }] },
])('a battle does not meet %j', (expected) => {
  expect(failureOf(sealed, { ...fought, expect: expected }).checks).toHaveLength(1);
});

test('a battle that has not been decided has no winner to expect', () => {
  expect(failureOf({ ...sealed, expect: { battle: { winner: null } } }).checks).toMatchObject([
    { label: 'A battle was decided' },
  ]);
});

test('an event of a pack that is not in play is an error', () => {
  expect(failureOf({ ...sealed, expect: { events: [{ type: 'guild:income' }] } }).message).toContain('No pack in play');
});
