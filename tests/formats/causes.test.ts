import { expect, test } from 'vitest';
import { load, save } from '../../engine/internal.ts';
import { fixtureSchema, play, runsOf } from '../../engine/staging/index.ts';

// The Emperor wins, and may pay his dial with ordinary forces or with Sardaukar.
const fixture = fixtureSchema.parse({
  title: 'Losses to choose',
  claims: ['battle.winner-forces'],
  modes: ['advanced'],
  position: {
    seats: ['emperor', 'harkonnen'],
    phase: 'battle',
    emperor: { forces: { carthag: { normal: 4, elite: 2 } } },
    harkonnen: { forces: { carthag: 1 } },
  },
  steps: [
    { harkonnen: { plan: { leader: 'umman-kudu', dial: 0 } } },
    { emperor: { plan: { leader: 'caid', dial: 1 } } },
  ],
});

test('a frame of a version 1 save gains the cause that its claim stood for', () => {
  const { state } = play(runsOf(fixture)[0]).steps.at(-1);
  expect(state.stack.at(-1)).toMatchObject({ kind: 'losses', data: { cause: 'dial' } });
  const old = JSON.parse(save(state));
  old.version = 1;
  delete old.state.components;
  delete old.state.stack.at(-1).data.cause;
  expect(load(JSON.stringify(old)).state.stack).toEqual(state.stack);
});
