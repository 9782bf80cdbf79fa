import {
  costRefusal,
  deadLeadersOf,
  deathsOf,
  factionOf,
  leaderOf,
  pay,
  reviveLeader,
  spendable,
  type LeaderId,
} from '../../board/index.ts';
import {
  choice,
  hasEffect,
  illegal,
  setEffect,
  type Form,
  type Game,
  type Refusal,
  type Seat,
  type Sight,
} from '../../kernel/index.ts';

/**
 * The fewest deaths among a faction's five. A leader held by another faction cannot come home, so is not waited for.
 * @rule revival.leader-gate
 * @rule revival.leader-captured
 * @rule q.leader-gate
 */
function roundsOfDeaths(sight: Sight): number {
  const dead = deadLeadersOf(sight);
  const home = factionOf(sight, sight.seat).leaders.filter(
    ({ id }) => sight.own.leaders.includes(id) || dead.includes(id),
  );
  return Math.min(...home.map(({ id }) => deathsOf(sight, id)));
}

/** @rule revival.face-down */
function leaderRefusal(sight: Sight, leader: LeaderId): Refusal | undefined {
  if (deathsOf(sight, leader) > roundsOfDeaths(sight)) {
    return illegal(
      'revival.face-down',
      `${sight.rules.name(leader)} lies face down until the others have died as often.`,
    );
  }
  return costRefusal(spendable(sight.own), leaderOf(sight, leader).strength, 'revival.leader-cost');
}

export const reviveLeaderForm: Form<null, LeaderId> = {
  type: 'revive-leader',
  label: 'Revive a leader',
  claim: 'revival.leader-gate',
  barred(sight) {
    if (roundsOfDeaths(sight) === 0)
      return illegal('revival.leader-gate', 'Leaders return only once all five have died.');
    return hasEffect(sight, 'leader-revived', sight.seat)
      ? illegal('revival.leader-cost', 'One leader returns each turn.')
      : undefined;
  },
  fields: (sight) =>
    choice({
      name: 'leader',
      label: 'Leader',
      claim: 'revival.leader-cost',
      of: 'leader',
      values: deadLeadersOf(sight),
      check: (leader) => leaderRefusal(sight, leader),
    }),
  summary: (sight, leader) => `Costs ${leaderOf(sight, leader).strength} spice.`,
};

/**
 * @rule revival.leader-cost
 * @rule atreides.kh-revival
 */
export function buyBackLeader(game: Game, seat: Seat, leader: LeaderId): void {
  const { strength } = leaderOf(game, leader);
  pay(game, seat, strength);
  setEffect(game, 'leader-revived', seat, 'phase');
  reviveLeader(game, seat, leader, 'revival.leader-cost');
  game.say(seat, 'revival.leader-cost', `paid ${strength} spice for that.`);
}
