import {
  costRefusal,
  deadLeadersOf,
  deathsOf,
  factionOf,
  leaderOf,
  pay,
  revivableLeaders,
  reviveLeader,
  spendable,
  type LeaderId,
} from '../../board/index.ts';
import {
  choice,
  defineModifier,
  hasEffect,
  illegal,
  setEffect,
  type Form,
  type Game,
  type Modifier,
  type Refusal,
  type Seat,
  type Sight,
} from '../../kernel/index.ts';

/** What a leader's ordinary revival costs, and why it is closed if it is. */
export interface Terms {
  price: number;
  refusal?: Refusal;
}

export const DeathRounds: Modifier<void, number, Sight> = defineModifier('death-rounds');
export const LeaderTerms: Modifier<LeaderId, Terms, Sight> = defineModifier('leader-terms');

/**
 * A leader held by another faction cannot come home, so is not waited for.
 * @rule revival.leader-gate
 * @rule revival.leader-captured
 * @rule q.leader-gate
 */
function leadersWaitedFor(sight: Sight): LeaderId[] {
  const dead = deadLeadersOf(sight);
  return factionOf(sight, sight.seat)
    .leaders.map(({ id }) => id)
    .filter((id) => sight.own.leaders.includes(id) || dead.includes(id));
}

/**
 * The fewest deaths among a faction's five.
 * @rule revival.leader-gate
 * @rule q.leader-gate
 */
export function roundsOfDeaths(sight: Sight): number {
  const home = leadersWaitedFor(sight);
  const fewest = home.length > 0 ? Math.min(...home.map((id) => deathsOf(sight, id))) : 1;
  return DeathRounds.apply(sight, undefined, fewest);
}

/**
 * @rule revival.leader-gate
 * @rule revival.face-down
 */
function waitRefusal(sight: Sight, leader: LeaderId): Refusal | undefined {
  const rounds = roundsOfDeaths(sight);
  if (rounds === 0) return illegal('revival.leader-gate', 'Leaders return only once all five have died.');
  if (deathsOf(sight, leader) <= rounds) return undefined;
  return illegal(
    'revival.face-down',
    `${sight.rules.name(leader)} lies face down until the others have died as often.`,
  );
}

function termsFor(sight: Sight, leader: LeaderId): Terms {
  return LeaderTerms.apply(sight, leader, {
    price: leaderOf(sight, leader).strength,
    refusal: waitRefusal(sight, leader),
  });
}

export const reviveLeaderForm: Form<null, LeaderId> = {
  type: 'revive-leader',
  label: 'Revive a leader',
  claim: 'revival.leader-gate',
  barred(sight) {
    const waits = revivableLeaders(sight).map((leader) => termsFor(sight, leader).refusal);
    if (waits.every((wait) => wait?.claim === 'revival.leader-gate')) return waits[0];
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
      values: revivableLeaders(sight),
      check(leader) {
        const { price, refusal } = termsFor(sight, leader);
        return refusal ?? costRefusal(spendable(sight.own), price, 'revival.leader-cost');
      },
    }),
  summary: (sight, leader) => `Costs ${termsFor(sight, leader).price} spice.`,
};

/**
 * @rule revival.leader-cost
 * @rule atreides.kh-revival
 */
export function buyBackLeader(game: Game, seat: Seat, leader: LeaderId): void {
  const { price } = termsFor(game.sight(seat), leader);
  pay(game, seat, price);
  setEffect(game, 'leader-revived', seat, 'phase');
  reviveLeader(game, seat, leader, 'revival.leader-cost');
  game.say(seat, 'revival.leader-cost', `paid ${price} spice for that.`);
}
