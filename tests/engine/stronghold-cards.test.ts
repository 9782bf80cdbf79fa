import { expect, test } from 'vitest';
import { createGame } from '../../engine/index.ts';

test('Stronghold Cards are refused in the Basic game', { meta: { claims: ['strongholds.module'] } }, () => {
  const setup = { factions: ['emperor', 'guild'], modules: ['stronghold-cards'], seed: 1 };
  expect(createGame({ ...setup, advanced: true }).ok).toBe(true);
  expect(createGame({ ...setup, advanced: false })).toMatchObject({
    ok: false,
    refusal: { code: 'bad-setup', claim: 'strongholds.module' },
  });
});
