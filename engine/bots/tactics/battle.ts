import { cardOf, isStronghold, sideOf, sizeOf, type CardClass, type CardId, type LeaderId } from '../../board/index.ts';
import { isShield } from '../../cards/battle/weapons.ts';
import type { Answers, Seat, Value } from '../../kernel/index.ts';
import { isFieldKit } from '../../modules/leader-skills/strength/planetologist.ts';
import {
  armyOf,
  commitments,
  isDisc,
  leaderStrength,
  leaderValue,
  NONE,
  supportFunds,
  tieBreakOf,
  type BattleShown,
  type Front,
} from '../../phases/index.ts';
import { cardWorth, enemyMight, mightOf, shortfallIfVictorious } from '../appraisal.ts';
import { always, best, steer, type Mind, type Tactic, type Tactics } from '../mind.ts';
import { chanceToDie, chanceToKill, chanceToWin, levelsLeaders, sizeUp, type Foe, type Odds } from './battle-odds.ts';
import { skillBonus, skillPenalty, skillPromise, spareStake } from './skill-odds.ts';

/** What a point of strength is worth beside the chance of killing a leader. */
const POINT = 0.15;
/** What the winner gains, in spice, by keeping the cards that it played. */
const CARDS_KEPT = 4;

export function battleOf({ view }: Mind): BattleShown {
  return view.business.battle as BattleShown;
}

/** A leader that is worth nothing against nobody takes its value from whoever it meets. */
function strengthAgainst(mind: Mind, foe: Foe, leader: string): number {
  return isDisc(mind, leader) && leaderValue(mind, leader, NONE) === 0 ? foe.leader : leaderStrength(mind, leader);
}

function weaponScore(mind: Mind, front: Front, foe: Foe, leader: string, weapon: CardId): number {
  if (levelsLeaders(weapon)) return (foe.leader - strengthAgainst(mind, foe, leader)) / 4 + 0.1;
  // A Planetologist's green card is thrown away, which only a stronghold is worth.
  if (isFieldKit(mind, weapon)) return isStronghold(front.territory) ? -cardWorth(mind, weapon, []) / 20 : -1;
  if (weapon !== 'stone-burner') return chanceToKill(mind, foe, weapon);
  const tokens = (seat: Seat, opponent: Seat): number => sizeOf(armyOf(mind, { ...front, seat, opponent }).forces);
  // With nothing dialed, it beats an opponent who dials a third of its forces or more.
  return tokens(mind.seat, front.opponent) > (tokens(front.opponent, mind.seat) * 2) / 3 ? 2 : -1;
}

function defenseScore(mind: Mind, foe: Foe, weapon: CardId, defense: CardId): number {
  const shielded = isShield(mind, defense);
  if (weapon === 'lasgun' && shielded) return -9;
  const spared = weapon === 'artillery-strike' ? shielded : weapon === 'poison-tooth' && defense === 'chemistry';
  // Held back, the Portable Snooper can still be added once the opposing weapon is known.
  if (defense === 'portable-snooper') return -chanceToDie(mind, foe, defense) - 0.05;
  const fallback = defense === NONE && mind.own.hand.includes('portable-snooper') ? 'portable-snooper' : defense;
  return Number(spared) - chanceToDie(mind, foe, fallback);
}

function leaderScore(mind: Mind, front: Front, foe: Foe, leader: string): number {
  if (!isDisc(mind, leader)) return 0;
  const marked = sideOf(mind, front.opponent).some((seat) => mind.table.players[seat].shownTraitors.includes(leader));
  if (marked && mind.weighsOdds) return -1;
  // Where little is at stake, a look at the opposing hand is worth more than strength.
  if (leader === 'auditor' && !isStronghold(front.territory)) return 6;
  const strength = strengthAgainst(mind, foe, leader) + skillPromise(mind, leader, front.opponent);
  return strength + (mind.calculates && mind.own.traitors.includes(leader) ? 1.5 : 0);
}

/** A dial's worth: winning takes the prize and saves the undialed, and losing costs everything whatever was dialed. */
function dialScore(mind: Mind, front: Front, foe: Foe, odds: Odds, dial: number): number {
  const might = mightOf(armyOf(mind, { ...front, seat: mind.seat }).forces);
  if (!mind.weighsOdds) return -Math.abs(dial - might / 2);
  if (!mind.calculates) {
    const wanted =
      foe.dials[Math.floor(foe.dials.length / 2)] + foe.leader * (1 - odds.kills) - odds.leader * (1 - odds.dies) + 1.5;
    return -Math.abs(dial - Math.min(wanted, Math.max(might - 1, 0)));
  }
  const army = armyOf(mind, { ...front, seat: mind.seat });
  const ways = commitments(army, supportFunds(mind, front.territory)).filter((way) => way.dial === dial);
  const cheapest = best(ways, (way) => -mightOf(way));
  const left = might - (cheapest ? mightOf(cheapest) : dial);
  const [wins, saves] = [mind.seat, front.opponent].map((seat) => shortfallIfVictorious(mind, seat) <= 0);
  const stronghold = isStronghold(front.territory);
  const ground = stronghold ? (wins ? 60 : 10) : 4;
  const denial = (stronghold && saves ? 40 : 0) + enemyMight(mind, front.territory) * 0.2;
  return (
    chanceToWin(foe, odds, dial) * (CARDS_KEPT + denial + (left > 0 ? ground + left * 1.3 : 0)) -
    (cheapest?.support ?? 0) * 0.4
  );
}

/** Scores each value of each field of a plan, given the elements chosen before it. */
function planner(mind: Mind, front: Front): (field: string, value: Value, chosen: Answers) => number {
  const foe = sizeUp(mind, front);
  const winsTies = tieBreakOf(mind, battleOf(mind)).seat === mind.seat;
  // An empty slot takes a card that helps from there, or a Worthless one to be rid of it.
  const riddance = (card: CardId): number =>
    card === NONE ? 0 : cardOf(mind, card).singleUse || cardWorth(mind, card, []) === 0 ? 0.01 : -0.01;
  return (field, value, chosen) => {
    const { leader = NONE, weapon = NONE, defense = NONE } = chosen as Record<string, string>;
    const id = String(value);
    if (field === 'leader') return leaderScore(mind, front, foe, id);
    if (field === 'weapon')
      return (
        weaponScore(mind, front, foe, leader, id) + riddance(id) + POINT * skillBonus(mind, { leader, weapon: id })
      );
    if (field === 'defense')
      return (
        defenseScore(mind, foe, weapon, id) + riddance(id) + POINT * skillBonus(mind, { leader, weapon, defense: id })
      );
    if (field === 'stake') return -Math.abs(Number(value) - spareStake(mind));
    if (field === 'support') return mind.weighsOdds ? Number(value) : -Number(value);
    if (field !== 'dial') return Number(value);
    if (weapon === 'stone-burner') return -Number(value);
    const strength = leader === NONE && mind.own.leaders.length > 0 ? 4 : strengthAgainst(mind, foe, leader);
    const odds = {
      leader: strength + skillBonus(mind, { leader, weapon, defense }) + skillPenalty(mind, leader, front.opponent),
      kills: levelsLeaders(weapon) ? 1 : Math.max(0, chanceToKill(mind, foe, weapon)),
      dies: levelsLeaders(weapon) ? 1 : chanceToDie(mind, foe, defense),
      winsTies,
    };
    return dialScore(mind, front, foe, odds, Number(value));
  };
}

function holdsClass(mind: Mind, cardClass: CardClass): boolean {
  return mind.own.hand.some((card) => cardOf(mind, card).classes.includes(cardClass));
}

/** Forbids the defense that would stop its own weapon or, unarmed, the weapon that it cannot stop. */
const voice: Tactic = (mind) => {
  if (holdsClass(mind, 'poison-weapon')) return { order: 'not-play', card: 'poison-defense' };
  if (holdsClass(mind, 'projectile-weapon') || holdsClass(mind, 'lasgun'))
    return { order: 'not-play', card: 'projectile-defense' };
  return { order: 'not-play', card: holdsClass(mind, 'poison-defense') ? 'projectile-weapon' : 'poison-weapon' };
};

const prescience: Tactic = (mind) => {
  if (holdsClass(mind, 'poison-defense') && holdsClass(mind, 'projectile-defense')) return { element: 'weapon' };
  return { element: holdsClass(mind, 'poison-weapon') && holdsClass(mind, 'projectile-weapon') ? 'defense' : 'dial' };
};

export function fightsForStronghold(mind: Mind): boolean {
  const battle = mind.view.business.battle as BattleShown | undefined;
  return (
    battle !== undefined && isStronghold(battle.territory) && [battle.aggressor, battle.defender].includes(mind.seat)
  );
}

export const battleTactics: Tactics = {
  voice,
  prescience,
  plan: (mind, prompt) => steer(mind, prompt, planner(mind, prompt.params as Front)),
  disclose: (mind, prompt) => steer(mind, prompt, planner(mind, (prompt.params as { front: Front }).front)),
  fight: (mind, prompt) =>
    steer(mind, prompt, (field, value) => (field === 'territory' ? Number(isStronghold(String(value))) : 0)),
  'call-traitor': always,
  // Starred forces are dear to revive, and those standing on spice are still of use.
  losses: (mind, prompt) =>
    steer(mind, prompt, (field, value) => (field === 'elite' || field === 'forces' ? -Number(value) : 0)),
  discard(mind, prompt) {
    const card = (prompt.params as CardId[]).find((played) => cardWorth(mind, played, []) === 0);
    return card === undefined ? undefined : { card };
  },
  'karama-full-plan': (mind, prompt) =>
    mind.plansAhead && fightsForStronghold(mind) ? { target: (prompt.params as Seat[])[0] } : undefined,
  capture: always,
  captive: (mind, prompt) => ({
    fate: leaderStrength(mind, prompt.params as LeaderId) >= 5 && mind.own.spice > 2 ? 'keep' : 'kill',
  }),
};
