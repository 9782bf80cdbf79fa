import { BeforeLeaderRevived, deadLeadersOf, deathsOf, type LeaderId } from '../../board/index.ts';
import { setTally, tally, type Part } from '../../kernel/index.ts';
import { DeathRounds, roundsOfDeaths } from '../../phases/index.ts';
import { DUKE } from '../duke/custody.ts';
import { ECAZ } from './sheet.ts';

/** How many rounds of leader revival have opened for Ecaz. One that has opened stays open. */
const ROUNDS = 'ecaz-revival-rounds';
const DISCS_TO_OPEN = 5;

/** @rule ecaz.leader-revival */
function roundsOpenedBy(dead: readonly LeaderId[], deaths: (leader: LeaderId) => number): number {
  return dead.length < DISCS_TO_OPEN ? 0 : Math.min(...dead.filter((leader) => leader !== DUKE).map(deaths));
}

/** @rule ecaz.leader-revival */
const countDuke: Part = DeathRounds.on((sight, _query, rounds) =>
  sight.seat === ECAZ
    ? Math.max(
        rounds,
        tally(sight, ROUNDS, null),
        roundsOpenedBy(deadLeadersOf(sight), (leader) => deathsOf(sight, leader)),
      )
    : rounds,
);

/** @rule q.ecaz-revival-cycle */
const keepRoundOpen: Part = BeforeLeaderRevived.on((game, { seat }) => {
  const rounds = seat === ECAZ ? roundsOfDeaths(game.sight(seat)) : 0;
  if (rounds > 0) setTally(game, ROUNDS, null, 'game', rounds);
});

export const ecazRevival: Part[] = [countDuke, keepRoundOpen];
