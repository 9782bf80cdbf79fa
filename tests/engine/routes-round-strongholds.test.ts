import { expect, test } from 'vitest';
import { distancesFrom, engine, PIECE_IDS, SECTORS, STRONGHOLDS, territoryOf } from '../../engine/internal.ts';

test(
  'closing the strongholds cuts off the strongholds, and lengthens no other route',
  { meta: { claims: ['movement.stronghold-limit'] } },
  () => {
    const rules = engine.rulesFor({ factions: ['atreides', 'guild'], advanced: false, modules: [], rulings: {} });
    const outside = (at) => !STRONGHOLDS.includes(territoryOf(at));
    for (let storm = 1; storm <= SECTORS; storm++) {
      const scene = { rules, table: { storm } };
      for (const start of PIECE_IDS) {
        const open = [...distancesFrom(scene, start, 3)].filter(([at]) => at === start || outside(at));
        const closed = distancesFrom(scene, start, 3, STRONGHOLDS);
        expect(Object.fromEntries(closed), `from ${start}, storm in ${storm}`).toEqual(Object.fromEntries(open));
      }
    }
  },
);
