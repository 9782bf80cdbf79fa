import type { Seat } from '../../kernel/index.ts';
import {
  causeOfDeath,
  leaderValue,
  NONE,
  opponentOf,
  scoreOf,
  tieBreakOf,
  type BattleShown,
} from '../../phases/index.ts';
import { always, type Mind, type Tactic, type Tactics } from '../mind.ts';
import { battleOf } from './battle-odds.ts';

const VICTORY = 10;

/** What a revealed battle is worth to a bot, given which sides' leaders die. */
function prospect(mind: Mind, battle: BattleShown, dies: (seat: Seat) => boolean): number {
  const foe = opponentOf(battle, mind.seat);
  const [mine, theirs] = [mind.seat, foe].map((seat) => scoreOf(mind, { battle, seat }, !dies(seat)).total);
  const [loss, kill] = [mind.seat, foe].map((seat) =>
    dies(seat) ? leaderValue(mind, battle.plans[seat].leader, battle.plans[opponentOf(battle, seat)].leader) : 0,
  );
  const wins = mine === theirs ? tieBreakOf(mind, battle).seat === mind.seat : mine > theirs;
  // The winner is paid for both of the dead, and a dead leader costs its strength to revive.
  return (wins ? VICTORY + (loss + kill) / 2 : -(loss + kill) / 2) + kill - loss;
}

function deathsIn(mind: Mind, battle: BattleShown): (seat: Seat) => boolean {
  return (seat) => causeOfDeath(mind, { battle, seat }) !== null;
}

function disarmed(battle: BattleShown, seat: Seat): BattleShown {
  return { ...battle, plans: { ...battle.plans, [seat]: { ...battle.plans[seat], weapon: NONE } } };
}

const poisonTooth: Tactic = (mind) => {
  const battle = battleOf(mind);
  const unused = deathsIn(mind, disarmed(battle, mind.seat));
  return { use: prospect(mind, battle, deathsIn(mind, battle)) > prospect(mind, battle, unused) };
};

const stoneBurner: Tactic = (mind) => {
  const battle = battleOf(mind);
  return { kill: prospect(mind, battle, () => true) > prospect(mind, battle, deathsIn(mind, battle)) };
};

/** Spent only where it saves the leader. */
const portableSnooper: Tactic = (mind) => {
  const battle = battleOf(mind);
  const { seat } = mind;
  const guarded = {
    ...battle,
    plans: { ...battle.plans, [seat]: { ...battle.plans[seat], defense: 'portable-snooper' } },
  };
  return deathsIn(mind, battle)(seat) && !deathsIn(mind, guarded)(seat) ? {} : undefined;
};

export const specialWeaponTactics: Tactics = {
  'poison-tooth': poisonTooth,
  'stone-burner': stoneBurner,
  'portable-snooper': portableSnooper,
  'residual-poison': always,
};
