import { test } from 'vitest';

test.todo('enemy.sandtrout: a pending Sandtrout is no bar', { meta: { claims: ['enemy.sandtrout'] } });
test.todo('moritani.ally-keeps-exclusions: Poison Tooth, Artillery Strike and the Richese cards', {
  meta: { claims: ['moritani.ally-keeps-exclusions'] },
});
