import { expect, test } from 'vitest';
import { fixtureSchema, play, runsOf } from '../../engine/staging/index.ts';

const COPIES = {
  1: [
    'crysknife',
    'maula-pistol',
    'slip-tip',
    'stunner',
    'chaumas',
    'chaumurky',
    'ellaca-drug',
    'gom-jabbar',
    'lasgun',
    'baliset',
    'jubba-cloak',
    'kulon',
    'la-la-la',
    'trip-to-gamont',
    'family-atomics',
    'weather-control',
    'hajr',
    'tleilaxu-ghola',
  ],
  2: ['truthtrance', 'karama'],
  3: ['cheap-hero'],
  4: ['shield', 'snooper'],
};

test('the base Treachery deck holds its 33 cards', () => {
  const position = { seats: ['emperor', 'guild'], phase: 'mentat' };
  const [run] = runsOf(fixtureSchema.parse({ title: 'No card dealt', claims: ['card.special-discard'], position }));
  const { state } = play(run).opening;
  const expected = Object.entries(COPIES).flatMap(([copies, ids]) =>
    ids.flatMap((id) => Array(Number(copies)).fill(id)),
  );

  expect(expected).toHaveLength(33);
  expect([...state.hidden.treacheryDeck].sort()).toEqual(expected.sort());
});
