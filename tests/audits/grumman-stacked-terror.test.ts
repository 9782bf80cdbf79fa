import { test } from 'vitest';

test.todo('terror.no-field: a concealed No-Field triggers, even a zero', { meta: { claims: ['terror.no-field'] } });
test.todo('terror.no-field: a revealed No-Field or a Face Dancer does not', { meta: { claims: ['terror.no-field'] } });
test.todo('grumman.low-count: a hidden No-Field counts as one', { meta: { claims: ['grumman.low-count'] } });
test.todo('grumman.add: the Hidden Mobile Stronghold takes no token', { meta: { claims: ['grumman.add'] } });
test.todo('grumman.stack-integrity: a room reloaded from its database keeps the stack and the count', {
  meta: { claims: ['grumman.stack-integrity'] },
});
test.todo('grumman.after-ecaz: Grumman before the split gives the same result', {
  meta: { claims: ['grumman.after-ecaz'] },
});
