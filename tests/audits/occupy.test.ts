import { describe, test } from 'vitest';

describe('needs another expansion', () => {
  test.todo("occupy.face-dancer: a Face Dancer sends both allies' survivors to reserves", {
    meta: { claims: ['occupy.face-dancer'] },
  });
  test.todo('occupy.tech-tokens: Tech Tokens make no shared stronghold', { meta: { claims: ['occupy.tech-tokens'] } });
});
