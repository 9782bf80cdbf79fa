import { test } from 'vitest';

test.todo('Poison Blade and Poison Tooth pay Ecaz, and Residual Poison does not', {
  meta: { claims: ['ecaz-world.poison-kinds'] },
});
test.todo('Chemistry and Mirror Weapon pay Ecaz when played as poison', { meta: { claims: ['q.ecaz-world-poison'] } });
test.todo("Caladan's force arrives before a Face Dancer is revealed", { meta: { claims: ['q.caladan-order'] } });
test.todo('a paid Cyborg brings two Suboids', { meta: { claims: ['ix.high'] } });
test.todo('two paid Cyborgs bring four Suboids, beyond the limit', { meta: { claims: ['q.ix-suboids'] } });
test.todo('a low Ix holds the Hidden Mobile Stronghold still', { meta: { claims: ['ix.low'] } });
test.todo('the occupier of Ix uses the Ixian Bidding power', { meta: { claims: ['ix.occupied'] } });
test.todo('a low Tleilax earns nothing from free revivals', { meta: { claims: ['tleilax.low'] } });
test.todo('no Face Dancer is revealed against the occupier of Tleilax or its ally', {
  meta: { claims: ['tleilax.occupied'] },
});
test.todo('a high Tupile stops CHOAM cashing Worthless cards', { meta: { claims: ['tupile.high'] } });
test.todo('a low Tupile lets CHOAM inspect each faction once', { meta: { claims: ['tupile.low'] } });
test.todo('the occupier of Tupile and its ally hold one more card', { meta: { claims: ['tupile.occupied'] } });
test.todo('Richese ships reserves with a No-Field', { meta: { claims: ['richese-world.high'] } });
test.todo('a low Richese world holds a No-Field still', { meta: { claims: ['richese-world.low'] } });
test.todo('the occupier picks the Richese card', { meta: { claims: ['richese-world.occupied'] } });
test.todo('the occupier takes half the price of the Richese card', {
  meta: { claims: ['richese-world.occupied-payment'] },
});
