import { cardOf, sizeOf, type CardClass, type CardId } from '../../board/index.ts';
import { isShield } from '../../cards/battle/weapons.ts';
import { discloseForm } from '../../factions/atreides/disclosure.ts';
import { fullPlanForm } from '../../factions/atreides/full-plan.ts';
import { fateForm } from '../../factions/harkonnen/captives.ts';
import { paramsOf, shown, type Answers, type Seat, type Value } from '../../kernel/index.ts';
import { isFieldKit } from '../../modules/leader-skills/strength/planetologist.ts';
import {
  armyOf,
  Battle,
  discardForm,
  engagement,
  isDisc,
  leaderStrength,
  NONE,
  planForm,
  type Front,
} from '../../phases/index.ts';
import { cardWorth, countsForVictory, mightOf } from '../appraisal.ts';
import { accepts, always, steer, type Mind, type Tactic, type Tactics } from '../mind.ts';
import { bestCommand, bestDisclosure, bestQuestion, ownFront } from './battle-foresight.ts';
import {
  chanceToDie,
  chanceToKill,
  isMarked,
  levelsLeaders,
  oddsOf,
  sizeUp,
  strengthAgainst,
  type Arms,
  type Foe,
  type Odds,
} from './battle-odds.ts';
import { guessPlans, roughPlans } from './battle-reading.ts';
import { ReplySearch } from './battle-reply.ts';
import { skillBonus, skillPromise, spareStake } from './skill-odds.ts';

/** What a point of strength is worth beside the chance of killing a leader. */
const POINT = 0.15;

function weaponScore(mind: Mind, front: Front, foe: Foe, leader: string, weapon: CardId): number {
  if (levelsLeaders(weapon)) return (foe.leader - strengthAgainst(mind, foe, leader)) / 4 + 0.1;
  // A Planetologist's green card is thrown away, which only a stronghold is worth.
  if (isFieldKit(mind, weapon)) return countsForVictory(mind, front.territory) ? -cardWorth(mind, weapon, []) / 20 : -1;
  if (weapon !== 'stone-burner') return chanceToKill(mind, foe, weapon);
  const tokens = (seat: Seat, opponent: Seat): number =>
    sizeOf(armyOf(mind, { territory: front.territory, opponent, seat }).forces);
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
  if (mind.weighsOdds && isMarked(mind, front, leader)) return -1;
  // Where little is at stake, a look at the opposing hand is worth more than strength.
  if (leader === 'auditor' && !countsForVictory(mind, front.territory)) return 6;
  return strengthAgainst(mind, foe, leader) + skillPromise(mind, leader, front.opponent);
}

function roughDial(mind: Mind, front: Front, foe: Foe, odds: Odds): number {
  const might = mightOf(armyOf(mind, engagement(front, mind.seat)).forces);
  if (!mind.weighsOdds) return might / 2;
  const wanted =
    foe.dials[Math.floor(foe.dials.length / 2)] + foe.leader * (1 - odds.kills) - odds.leader * (1 - odds.dies) + 1.5;
  return Math.min(wanted, Math.max(might - 1, 0));
}

/** Scores each value of each field of a plan, given the elements chosen before it. */
function planner(mind: Mind, front: Front): (field: string, value: Value, chosen: Answers) => number {
  const foe = sizeUp(mind, front);
  const guess = mind.readsThreats ? guessPlans : roughPlans;
  const ideal = mind.calculates ? new ReplySearch(mind, front).bestAgainst(guess(mind, front)) : undefined;
  let rough: number | undefined;
  // An empty slot takes a card that helps from there, or a Worthless one to be rid of it.
  const riddance = (card: CardId): number =>
    card === NONE ? 0 : cardOf(mind, card).singleUse || cardWorth(mind, card, []) === 0 ? 0.01 : -0.01;
  return (field, value, chosen) => {
    const { leader = NONE, weapon = NONE, defense = NONE } = chosen as Partial<Arms>;
    const id = String(value);
    if (ideal?.[field as keyof Arms] === value) return Infinity;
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
    rough ??= roughDial(mind, front, foe, oddsOf(mind, front, foe, { leader, weapon, defense }));
    return -Math.abs(Number(value) - rough);
  };
}

function holdsClass(mind: Mind, cardClass: CardClass): boolean {
  return mind.own.hand.some((card) => cardOf(mind, card).classes.includes(cardClass));
}

/** Forbids the defense that would stop its own weapon or, unarmed, the weapon that it cannot stop. */
const voice: Tactic = (mind) => {
  const front = mind.readsThreats ? ownFront(mind) : undefined;
  if (front) return bestCommand(mind, front);
  if (holdsClass(mind, 'poison-weapon')) return { order: 'not-play', card: 'poison-defense' };
  if (holdsClass(mind, 'projectile-weapon') || holdsClass(mind, 'lasgun'))
    return { order: 'not-play', card: 'projectile-defense' };
  return { order: 'not-play', card: holdsClass(mind, 'poison-defense') ? 'projectile-weapon' : 'poison-weapon' };
};

const prescience: Tactic = (mind, prompt) => {
  const front = mind.readsThreats ? ownFront(mind) : undefined;
  const question = front && bestQuestion(mind, front);
  if (question && accepts(mind, prompt, question)) return question;
  const defenses = Number(holdsClass(mind, 'poison-defense')) + Number(holdsClass(mind, 'projectile-defense'));
  // Even with one defense, the weapon tells whether the leader will live, and so what to dial.
  if (defenses >= (mind.calculates ? 1 : 2)) return { element: 'weapon' };
  return { element: holdsClass(mind, 'poison-weapon') && holdsClass(mind, 'projectile-weapon') ? 'defense' : 'dial' };
};

const disclose: Tactic = (mind, prompt) => {
  const { front, element } = paramsOf(prompt, discloseForm);
  const told = mind.readsThreats ? bestDisclosure(mind, front, element) : undefined;
  return told === undefined ? steer(mind, prompt, planner(mind, front)) : { [element]: told };
};

export function fightsForStronghold(mind: Mind): boolean {
  const battle = shown(mind.view, Battle);
  return (
    battle !== undefined &&
    countsForVictory(mind, battle.territory) &&
    [battle.aggressor, battle.defender].includes(mind.seat)
  );
}

export const battleTactics: Tactics = {
  voice,
  prescience,
  plan: (mind, prompt) => steer(mind, prompt, planner(mind, paramsOf(prompt, planForm))),
  disclose,
  fight: (mind, prompt) =>
    steer(mind, prompt, (field, value) => (field === 'territory' ? Number(countsForVictory(mind, String(value))) : 0)),
  'call-traitor': always,
  // Starred forces are dear to revive, and those standing on spice are still of use.
  losses: (mind, prompt) =>
    steer(mind, prompt, (field, value) => (field === 'elite' || field === 'forces' ? -Number(value) : 0)),
  discard(mind, prompt) {
    const card = paramsOf(prompt, discardForm).find((played) => cardWorth(mind, played, []) === 0);
    return card === undefined ? undefined : { card };
  },
  'karama-full-plan': (mind, prompt) =>
    mind.plansAhead && fightsForStronghold(mind) ? { target: paramsOf(prompt, fullPlanForm)[0] } : undefined,
  capture: always,
  captive: (mind, prompt) => ({
    fate: leaderStrength(mind, paramsOf(prompt, fateForm)) >= 5 && mind.own.spice > 2 ? 'keep' : 'kill',
  }),
};
