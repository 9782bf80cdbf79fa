import { cardOf, factionOf, isDead, type CardClass, type CardId } from '../../board/index.ts';
import { notebook } from '../../factions/atreides/auction-peek.ts';
import { toldOf } from '../../factions/atreides/disclosure.ts';
import { seenPlan } from '../../factions/atreides/full-plan.ts';
import { commandOn } from '../../factions/bene-gesserit/command.ts';
import { mentatSight } from '../../modules/leader-skills/strength/mentat.ts';
import {
  armyOf,
  classesIn,
  isFreeToFight,
  LeaderBar,
  leaderStrength,
  NONE,
  type Front,
  type PartialPlan,
  type Worth,
} from '../../phases/index.ts';
import type { Mind } from '../mind.ts';
import { rivalStrength } from './skill-odds.ts';

/** What a bot believes about the other side of a battle. */
export interface Foe {
  /** The dials that it might set, each as likely as the next. */
  dials: number[];
  leader: number;
  /** The chance that it plays each class of card. */
  plays(cardClass: CardClass): number;
}

function likelyLeader(mind: Mind, { opponent, territory: land }: Front): number {
  const free = factionOf(mind, opponent).leaders.filter(({ id }) => !isDead(mind, id) && isFreeToFight(mind, id, land));
  return Math.max(0, ...free.map(({ id }) => (LeaderBar.check(mind, id) ? 0 : rivalStrength(mind, id))));
}

function likelyDials(mind: Mind, front: Front): number[] {
  const { forces, worths } = armyOf(mind, { territory: front.territory, seat: front.opponent, opponent: mind.seat });
  const average = ({ backed, unbacked }: Worth): number => (backed * 2 + unbacked) / 3;
  const most = forces.normal * average(worths.normal) + forces.elite * average(worths.elite);
  if (mind.calculates) {
    // An opponent dials about what it takes to beat this army, and mostly keeps a force to hold the ground.
    const ours = armyOf(mind, { ...front, seat: mind.seat });
    const enough =
      0.8 * (ours.forces.normal * average(ours.worths.normal) + ours.forces.elite * average(ours.worths.elite));
    const spare = Math.max(0, most - (mind.rules.advanced ? 0.5 : 1));
    return [
      most * 0.4,
      ...[-1, 0, 1, 2, 3, 4].map((margin) => Math.max(0, Math.min(spare, enough + margin))),
      Math.min(most, enough + 5),
    ];
  }
  return [0.15, 0.45, 0.65, 0.8, 0.9, 1].map((share) => most * share);
}

/** The parts of the opponent's plan that prescience or a special Karama has shown. */
function knownPlan(mind: Mind, { opponent }: Front): PartialPlan {
  const whole = seenPlan.get(mind.own);
  return whole?.seat === opponent ? whole.plan : toldOf(mind, opponent);
}

export function sizeUp(mind: Mind, front: Front): Foe {
  const known = knownPlan(mind, front);
  const command = commandOn(mind, front.opponent);
  const noted = mind.calculates ? (notebook.get(mind.own) ?? []).filter(({ seat }) => seat === front.opponent) : [];
  const glimpsed = mentatSight.get(mind.own)?.shown ?? NONE;
  return {
    dials: known.dial === undefined ? likelyDials(mind, front) : [known.dial],
    leader: known.leader === undefined ? likelyLeader(mind, front) : leaderStrength(mind, known.leader),
    plays(cardClass) {
      const slot = cardClass.endsWith('defense') ? 'defense' : 'weapon';
      const shown = known[slot];
      if (shown !== undefined) return Number(classesIn(mind, shown, slot).includes(cardClass));
      if (command?.card === cardClass && command.order === 'not-play') return 0;
      if (classesIn(mind, glimpsed, slot).includes(cardClass)) return 0.8;
      return noted.some(({ card }) => cardOf(mind, card).classes.includes(cardClass)) ? 0.8 : 0.3;
    },
  };
}

/** The chance of getting past a defense of some class, which a weapon of no such class never has. */
function pierces(foe: Foe, weapon: readonly CardClass[], kind: 'projectile' | 'poison'): number {
  return weapon.includes(`${kind}-weapon`) ? 1 - foe.plays(`${kind}-defense`) : 0;
}

export function chanceToKill(mind: Mind, foe: Foe, weapon: CardId): number {
  const classes = classesIn(mind, weapon, 'weapon');
  // A Lasgun always kills, but is worth less for the chance of blowing up its own side.
  if (classes.includes('lasgun')) return 1 - 1.5 * foe.plays('projectile-defense');
  if (weapon === 'mirror-weapon') return 0.7 * Math.min(1, foe.plays('projectile-weapon') + foe.plays('poison-weapon'));
  return 1 - (1 - pierces(foe, classes, 'projectile')) * (1 - pierces(foe, classes, 'poison'));
}

export function chanceToDie(mind: Mind, foe: Foe, defense: CardId): number {
  const classes = classesIn(mind, defense, 'defense');
  const projectile = classes.includes('projectile-defense') ? 0 : foe.plays('projectile-weapon');
  return Math.min(1, projectile + (classes.includes('poison-defense') ? 0 : foe.plays('poison-weapon')));
}

/** Whether a weapon takes both leaders out of the count, and so favours the side with the weaker. */
export function levelsLeaders(weapon: CardId): boolean {
  return weapon === 'poison-tooth' || weapon === 'artillery-strike';
}

export interface Odds {
  leader: number;
  kills: number;
  dies: number;
  winsTies: boolean;
}

export function chanceToWin(foe: Foe, { leader, kills, dies, winsTies }: Odds, dial: number): number {
  let chance = 0;
  for (const [mine, mineChance] of [
    [leader, 1 - dies],
    [0, dies],
  ]) {
    for (const [theirs, theirsChance] of [
      [foe.leader, 1 - kills],
      [0, kills],
    ]) {
      const beaten = foe.dials.filter((other) => dial + mine + (winsTies ? 0.01 : 0) > other + theirs).length;
      chance += (mineChance * theirsChance * beaten) / foe.dials.length;
    }
  }
  return chance;
}
