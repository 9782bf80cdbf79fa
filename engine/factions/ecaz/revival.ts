import * as z from 'zod';
import { BeforeLeaderRevived, deadLeadersOf, deathsOf, type LeaderId } from '../../board/index.ts';
import { defineSlice, type Own, type Part, type Slice } from '../../kernel/index.ts';
import { DeathRounds, roundsOfDeaths } from '../../phases/index.ts';
import { DUKE } from '../duke/custody.ts';
import { ECAZ } from './sheet.ts';

const DISCS_TO_OPEN = 5;

/** How many rounds of leader revival have opened. It is Ecaz's secret, since a Duke killed face down counts. */
export const roundsOpened: Slice<number, Own> = defineSlice({
  id: 'ecaz-revival-rounds',
  zone: { seats: [ECAZ] },
  schema: z.int().nonnegative(),
  initial: () => 0,
});

/**
 * @rule ecaz.leader-revival
 * @rule q.ecaz-revival-cycle
 */
function roundsOpenedBy(dead: readonly LeaderId[], deaths: (leader: LeaderId) => number): number {
  return dead.length < DISCS_TO_OPEN ? 0 : Math.min(...dead.filter((leader) => leader !== DUKE).map(deaths));
}

/** @rule ecaz.leader-revival */
const countDuke: Part = DeathRounds.on((sight, _query, rounds) =>
  sight.seat === ECAZ
    ? Math.max(
        rounds,
        roundsOpened.get(sight.own),
        roundsOpenedBy(deadLeadersOf(sight), (leader) => deathsOf(sight, leader)),
      )
    : rounds,
);

/**
 * Whoever is reviving: an occupier of the Ecaz Homeworld can take the Duke from the Tanks too.
 * @rule q.ecaz-revival-cycle
 */
const keepRoundOpen: Part = BeforeLeaderRevived.on((game) =>
  roundsOpened.set(game.own(ECAZ), roundsOfDeaths(game.sight(ECAZ))),
);

export const ecazRevival: Part[] = [roundsOpened, countDuke, keepRoundOpen];
