import { test } from 'vitest';

test.todo('terror.site-not-hms: the Hidden Mobile Stronghold takes no token', {
  meta: { claims: ['terror.site-not-hms'] },
});
test.todo('terror.assassination-pay: Zoal pays 3', { meta: { claims: ['terror.assassination-pay'] } });
