import { cardOf, factionOf, isDead, type CardClass, type CardId } from '../../board/index.ts';
import { notebook } from '../../factions/atreides/auction-peek.ts';
import { toldOf } from '../../factions/atreides/disclosure.ts';
import { seenPlan } from '../../factions/atreides/full-plan.ts';
import { commandOn } from '../../factions/bene-gesserit/command.ts';
import { mentatSight } from '../../modules/leader-skills/strength/mentat.ts';
import {
  armyOf,
  Battle,
  classesIn,
  isDisc,
  isFreeToFight,
  LeaderBar,
  leaderStrength,
  leaderValue,
  NONE,
  tieBreakOf,
  type BattleShown,
  type Front,
  type PartialPlan,
  type Worth,
} from '../../phases/index.ts';
import { openFrame, type Mind } from '../mind.ts';
import { rivalStrength, skillBonus, skillPenalty } from './skill-odds.ts';

type Army = ReturnType<typeof armyOf>;

/** What a bot believes about the other side of a battle. */
export interface Foe {
  /** The dials that it might set, each as likely as the next. */
  dials: number[];
  leader: number;
  /** The chance that its leader is a traitor in this bot's pay. */
  betrayed: number;
  losesTies: boolean;
  /** The chance that it plays each class of card. */
  plays(cardClass: CardClass): number;
}

function likelyLeader(mind: Mind, { opponent, territory: land }: Front): number {
  const free = factionOf(mind, opponent).leaders.filter(({ id }) => !isDead(mind, id) && isFreeToFight(mind, id, land));
  return Math.max(0, ...free.map(({ id }) => (LeaderBar.check(mind, id) ? 0 : rivalStrength(mind, id))));
}

/** An opponent dials about what it takes to beat this army and keeps a force to hold the ground, or else gives up. */
function reasonedDials(mind: Mind, front: Front, theirs: Army): number[] {
  const backed = ({ forces, worths }: Army): number =>
    forces.normal * worths.normal.backed + forces.elite * worths.elite.backed;
  const { advanced } = mind.rules;
  const most = backed(theirs);
  const enough = (advanced ? 1.5 : 2.5) + 0.75 * backed(armyOf(mind, { ...front, seat: mind.seat }));
  const spare = (most - 1) * (theirs.worths.normal.unbacked < theirs.worths.normal.backed ? 0.85 : 1);
  const likely = [-2, -1, 0, 1, 2].map((margin) => Math.min(spare, enough + margin));
  const step = advanced ? 0.5 : 1;
  return [0, likely[2] * 0.6, ...likely, Math.min(most, enough + 4)].map((dial) =>
    Math.max(0, Math.round(dial / step) * step),
  );
}

function likelyDials(mind: Mind, front: Front): number[] {
  const theirs = armyOf(mind, { territory: front.territory, seat: front.opponent, opponent: mind.seat });
  if (mind.calculates) return reasonedDials(mind, front, theirs);
  const { forces, worths } = theirs;
  const average = ({ backed, unbacked }: Worth): number => (backed * 2 + unbacked) / 3;
  const most = forces.normal * average(worths.normal) + forces.elite * average(worths.elite);
  return [0.15, 0.45, 0.65, 0.8, 0.9, 1].map((share) => most * share);
}

/** The parts of the opponent's plan that prescience or a special Karama has shown. */
function knownPlan(mind: Mind, { opponent }: Front): PartialPlan {
  const whole = seenPlan.get(mind.own);
  return whole?.seat === opponent ? whole.plan : toldOf(mind, opponent);
}

/** A side mostly fields its strongest leader, but not so surely as to stake a battle on it. */
function chanceOfTraitor(mind: Mind, front: Front, leader: string | undefined): number {
  const { traitors } = mind.own;
  if (leader !== undefined) return Number(traitors.includes(leader));
  const likeliest = likelyLeader(mind, front);
  const mayLead = ({ id }: { id: string }): boolean =>
    traitors.includes(id) &&
    !isDead(mind, id) &&
    isFreeToFight(mind, id, front.territory) &&
    rivalStrength(mind, id) === likeliest;
  return factionOf(mind, front.opponent).leaders.some(mayLead) ? 0.3 : 0;
}

/** The chance that an unseen hand plays any one class of card. */
function chanceOfCard({ calculates }: Mind, slot: 'weapon' | 'defense'): number {
  return calculates ? (slot === 'weapon' ? 0.28 : 0.19) : 0.3;
}

export function sizeUp(mind: Mind, front: Front): Foe {
  const known = knownPlan(mind, front);
  const command = commandOn(mind, front.opponent);
  const noted = mind.calculates ? (notebook.get(mind.own) ?? []).filter(({ seat }) => seat === front.opponent) : [];
  const glimpsed = mentatSight.get(mind.own)?.shown ?? NONE;
  const leader = known.leader === undefined ? likelyLeader(mind, front) : leaderStrength(mind, known.leader);
  // Without a leader a side plays no cards, and a Cheap Hero is rare.
  const unled = mind.calculates && known.leader === undefined && leader === 0;
  return {
    dials: known.dial === undefined ? likelyDials(mind, front) : [known.dial],
    leader,
    betrayed: chanceOfTraitor(mind, front, known.leader),
    losesTies: tieBreakOf(mind, battleOf(mind)).seat === mind.seat,
    plays(cardClass) {
      const slot = cardClass.endsWith('defense') ? 'defense' : 'weapon';
      const shown = known[slot];
      if (shown !== undefined) return Number(classesIn(mind, shown, slot).includes(cardClass));
      if (unled) return 0;
      if (command?.card === cardClass && command.order === 'not-play') return 0;
      if (classesIn(mind, glimpsed, slot).includes(cardClass)) return 0.8;
      return noted.some(({ card }) => cardOf(mind, card).classes.includes(cardClass)) ? 0.8 : chanceOfCard(mind, slot);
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

/** The parts of a plan beside its dial. */
export type Arms = Record<'leader' | 'weapon' | 'defense', string>;

/** A leader that is worth nothing against nobody takes its value from whoever it meets. */
export function strengthAgainst(mind: Mind, foe: Foe, leader: string): number {
  return isDisc(mind, leader) && leaderValue(mind, leader, NONE) === 0 ? foe.leader : leaderStrength(mind, leader);
}

export function battleOf(mind: Mind): BattleShown {
  return openFrame(mind, Battle);
}

export function oddsOf(mind: Mind, front: Front, foe: Foe, arms: Arms): Odds {
  const { leader, weapon, defense } = arms;
  // A dial that is disclosed ahead of the plan counts on a middling leader.
  const strength = leader === NONE && mind.own.leaders.length > 0 ? 4 : strengthAgainst(mind, foe, leader);
  return {
    leader: strength + skillBonus(mind, arms) + skillPenalty(mind, leader, front.opponent),
    kills: levelsLeaders(weapon) ? 1 : Math.max(0, chanceToKill(mind, foe, weapon)),
    dies: levelsLeaders(weapon) ? 1 : chanceToDie(mind, foe, defense),
    winsTies: foe.losesTies,
  };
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
