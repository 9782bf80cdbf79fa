import { cardOf, factionOf, isDead, sideOf, type CardClass, type CardId } from '../../board/index.ts';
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
  type Army,
  type BattleShown,
  type Front,
  type PartialPlan,
  type Worth,
} from '../../phases/index.ts';
import { openFrame, type Mind } from '../mind.ts';
import { rivalStrength, skillBonus, skillPenalty } from './skill-odds.ts';

export interface Armies {
  mine: Army;
  theirs: Army;
}

/** What a bot believes about the other side of a battle. */
export interface Foe {
  /** The dials that it might set, each as likely as the next. */
  dials: number[];
  leader: number;
  losesTies: boolean;
  /** The chance that it plays each class of card. */
  plays(cardClass: CardClass): number;
}

function likelyLeader(mind: Mind, { opponent, territory: land }: Front): number {
  const free = factionOf(mind, opponent).leaders.filter(({ id }) => !isDead(mind, id) && isFreeToFight(mind, id, land));
  return Math.max(0, ...free.map(({ id }) => (LeaderBar.check(mind, id) ? 0 : rivalStrength(mind, id))));
}

/** What an opponent takes to be enough: a lead, and shares of this army's strength and of each side's best leader. */
const ENOUGH = { lead: 2, army: 0.82, mine: 0.6, theirs: 0.5 };
/** How far from that it dials, each as often as the next. */
const MARGINS = [-3, -2, -1.3, -0.5, 0.4, 1.3, 2.2, 3.2];

/** An opponent dials about what it takes to beat this army and keeps a force to hold the ground, or else gives up. */
function reasonedDials(mind: Mind, front: Front, { mine, theirs }: Armies): number[] {
  const backed = ({ forces, worths }: Army): number =>
    forces.normal * worths.normal.backed + forces.elite * worths.elite.backed;
  const leaders =
    ENOUGH.mine * likelyLeader(mind, { ...front, opponent: mind.seat }) - ENOUGH.theirs * likelyLeader(mind, front);
  const enough = ENOUGH.lead + ENOUGH.army * backed(mine) + leaders;
  const spare = (backed(theirs) - 1) * (theirs.worths.normal.unbacked < theirs.worths.normal.backed ? 0.9 : 1);
  const likely = MARGINS.map((margin) => Math.min(spare, enough + margin));
  const step = mind.rules.advanced ? 0.5 : 1;
  return [likely[3] * 0.4, ...likely].map((dial) => Math.max(0, Math.round(dial / step) * step));
}

function likelyDials(mind: Mind, front: Front, armies: Armies | undefined): number[] {
  if (armies) return reasonedDials(mind, front, armies);
  const theirs = armyOf(mind, { territory: front.territory, seat: front.opponent, opponent: mind.seat });
  const { forces, worths } = theirs;
  const average = ({ backed, unbacked }: Worth): number => (backed * 2 + unbacked) / 3;
  const most = forces.normal * average(worths.normal) + forces.elite * average(worths.elite);
  return [0.15, 0.45, 0.65, 0.8, 0.9, 1].map((share) => most * share);
}

/** The parts of the opponent's plan that prescience or a special Karama has shown. */
export function knownPlan(mind: Mind, { opponent }: Front): PartialPlan {
  const whole = seenPlan.get(mind.own);
  return whole?.seat === opponent ? whole.plan : toldOf(mind, opponent);
}

/** Whether the other side has shown that it holds this leader's Traitor card. */
export function isMarked(mind: Mind, front: Front, leader: string): boolean {
  return sideOf(mind, front.opponent).some((seat) => mind.table.players[seat].shownTraitors.includes(leader));
}

/** The chance that an unseen hand plays any one class of card. */
function chanceOfCard({ calculates }: Mind, slot: 'weapon' | 'defense'): number {
  return calculates ? (slot === 'weapon' ? 0.28 : 0.19) : 0.3;
}

/** Given both armies, it reasons out the dials. Otherwise it takes any share of the opposing army to be about as likely. */
export function sizeUp(mind: Mind, front: Front, known: PartialPlan = knownPlan(mind, front), armies?: Armies): Foe {
  const command = commandOn(mind, front.opponent);
  const noted = mind.calculates ? (notebook.get(mind.own) ?? []).filter(({ seat }) => seat === front.opponent) : [];
  const glimpsed = mentatSight.get(mind.own)?.shown ?? NONE;
  const leader = known.leader === undefined ? likelyLeader(mind, front) : leaderStrength(mind, known.leader);
  // Without a leader a side plays no cards, and a Cheap Hero is rare.
  const unled = mind.calculates && known.leader === undefined && leader === 0;
  return {
    dials: known.dial === undefined ? likelyDials(mind, front, armies) : [known.dial],
    leader,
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

function shareBeaten({ dials }: Foe, total: number): number {
  let beaten = 0;
  for (const dial of dials) if (total > dial) beaten++;
  return beaten / dials.length;
}

export function chanceToWin(foe: Foe, { leader, kills, dies, winsTies }: Odds, dial: number): number {
  const bare = dial + (winsTies ? 0.01 : 0);
  const alive = (1 - kills) * shareBeaten(foe, bare + leader - foe.leader) + kills * shareBeaten(foe, bare + leader);
  const dead = (1 - kills) * shareBeaten(foe, bare - foe.leader) + kills * shareBeaten(foe, bare);
  return (1 - dies) * alive + dies * dead;
}
