import { describe, test } from 'vitest';

describe('needs another expansion', () => {
  test.todo('recruits.unlimited: the Tleilaxu and CHOAM stay without a limit', {
    meta: { claims: ['recruits.unlimited'] },
  });
  test.todo('harass.face-dancer: a Face Dancer leaves the withdrawn forces alone', {
    meta: { claims: ['harass.face-dancer'] },
  });
});
