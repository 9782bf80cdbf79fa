// Guesses the opponent's battle plan: roughly, or by working out what it would do with each hand that it might hold.
import { cardOf, Cards, factionOf, isDead, isWeaponOrDefense, sizeOf, sum, type CardId } from '../../board/index.ts';
import { notebook } from '../../factions/atreides/auction-peek.ts';
import { toldOf } from '../../factions/atreides/disclosure.ts';
import { commandOn, type Command } from '../../factions/bene-gesserit/command.ts';
import { forcesBehind, isMaskedIn } from '../../factions/richese/no-field/token.ts';
import { RICHESE } from '../../factions/richese/sheet.ts';
import type { Seat } from '../../kernel/index.ts';
import { mentatSight } from '../../modules/leader-skills/strength/mentat.ts';
import {
  armyOf,
  commitments,
  isFreeToFight,
  LeaderBar,
  leaderStrength,
  NONE,
  playsKind,
  type Army,
  type Engagement,
  type Front,
  type PartialPlan,
} from '../../phases/index.ts';
import { chanceOfWeapon, largestNoField } from '../holdings.ts';
import { best, type Mind } from '../mind.ts';
import { knownPlan, sizeUp, type Arms } from './battle-odds.ts';
import { dialWorths, stakesOf } from './battle-rival.ts';

/** A plan that the opponent might make. */
export interface Guess extends Arms {
  dial: number;
  /** The tokens that it would leave undialed. */
  undialed: number;
  chance: number;
}

/** What has been, or might be, settled before plans are made. */
export interface Terms {
  /** The Voice on the opponent. */
  command?: Command;
  /** What the opponent has heard of this bot's plan. */
  told: PartialPlan;
}

const READING = {
  /** A choice of leader and cards, or of a dial, that is worse by this much spice is e times less likely. */
  armsDoubt: 2.5,
  dialDoubt: 0.5,
  /** How often any one kind of ordinary weapon or defense is held, and each special weapon, by a side that is always armed. */
  weapon: 0.5,
  defense: 0.55,
  special: 0.1,
  /** That a card once seen is still held. */
  seen: 0.92,
  /** Less likely plans are left out. */
  least: 0.002,
};

/** Purses that a faction is about equally likely to bring to a battle. */
const PURSES: Partial<Record<string, number[]>> = {
  guild: [9, 20],
  choam: [1, 5, 13],
  emperor: [1, 4, 11],
  richese: [2, 5, 8],
  tleilaxu: [0, 3, 15],
};
const USUAL_PURSES = [0, 2, 6];

/** A card that stands for all of its kind, and the chance that the opponent holds one. */
type Holding = [card: CardId, chance: number];

function holdingsOf(mind: Mind, { opponent }: Front, known: PartialPlan): Holding[] {
  const armed = chanceOfWeapon(opponent);
  const held = new Map<CardId, number>([
    ['crysknife', armed * READING.weapon],
    ['chaumas', armed * READING.weapon],
    ['shield', armed * READING.defense],
    ['snooper', armed * READING.defense],
  ]);
  for (const card of ['lasgun', 'poison-tooth'])
    if (mind.rules.find(Cards, card) && !mind.own.hand.includes(card)) held.set(card, armed * READING.special);
  const noted = (notebook.get(mind.own) ?? []).flatMap(({ seat, card }) => (seat === opponent ? card : []));
  for (const card of [...noted, mentatSight.get(mind.own)?.shown ?? NONE]) {
    if (card === NONE || !isWeaponOrDefense(mind, card)) continue;
    const classes = cardOf(mind, card).classes.join();
    const like = [...held.keys()].find(
      (each) => each !== 'poison-tooth' && cardOf(mind, each).classes.join() === classes,
    );
    held.set(like ?? card, READING.seen);
  }
  for (const card of [known.weapon, known.defense]) if (card !== undefined && card !== NONE) held.set(card, 1);
  return [...held];
}

/** A No-Field is taken for the largest that it could be. */
function likelyArmy({ rules, table }: Mind, engagement: Engagement): Army {
  const [scene, { seat, territory }] = [{ rules, table }, engagement];
  const army = armyOf(scene, engagement);
  if (seat !== RICHESE || army.forces.elite === 0 || !isMaskedIn(scene, territory)) return army;
  const behind = forcesBehind(scene, seat, largestNoField(scene));
  return { ...army, forces: { normal: army.forces.normal + behind, elite: 0 } };
}

function likelyLeaders(mind: Mind, { opponent, territory }: Front): string[] {
  const free = factionOf(mind, opponent).leaders.flatMap(({ id }) =>
    !isDead(mind, id) && isFreeToFight(mind, id, territory) && !LeaderBar.check(mind, id) ? id : [],
  );
  return free.length > 0 ? free : [NONE];
}

/** Another seat's mind, without any secret of its own or of this bot's. */
function inPlaceOf(mind: Mind, seat: Seat): Mind {
  return { ...mind, seat, own: { ...mind.own, hand: [], traitors: [], leaders: [], spice: 0, packs: {} } };
}

/** Some worths as chances, the greater the likelier. */
function chancesFrom(worths: readonly number[], doubt: number): number[] {
  const top = Math.max(...worths);
  const weights = worths.map((worth) => Math.exp(Math.max(-30, (worth - top) / doubt)));
  const total = sum(weights);
  return weights.map((weight) => weight / total);
}

/** The chance of each choice of arms, over every hand that the holdings could make. */
function chancesOfArms(holdings: readonly Holding[], choices: readonly Arms[], worths: readonly number[]): number[] {
  const appeal = chancesFrom(worths, READING.armsDoubt);
  const bit = (card: CardId): number => (card === NONE ? 0 : 1 << holdings.findIndex(([held]) => held === card));
  const needs = choices.map(({ weapon, defense }) => bit(weapon) | bit(defense));
  const chances = choices.map(() => 0);
  for (let hand = 0; hand < 1 << holdings.length; hand++) {
    const dealt = holdings.reduce((all, [, chance], index) => all * (hand & (1 << index) ? chance : 1 - chance), 1);
    let total = 0;
    for (let index = 0; index < needs.length; index++)
      if ((needs[index] & hand) === needs[index]) total += appeal[index];
    if (total === 0) continue;
    for (let index = 0; index < needs.length; index++)
      if ((needs[index] & hand) === needs[index]) chances[index] += (dealt * appeal[index]) / total;
  }
  return chances;
}

export function termsOf(mind: Mind, front: Front): Terms {
  return { command: commandOn(mind, front.opponent), told: toldOf(mind, mind.seat) };
}

function choicesOf(mind: Mind, front: Front, holdings: readonly Holding[], command: Command | undefined): Arms[] {
  const known = knownPlan(mind, front);
  const barred = (plan: PartialPlan): boolean =>
    command?.order === 'not-play' && playsKind(mind, plan, command.card) === true;
  const cardsFor = (slot: 'weapon' | 'defense'): CardId[] => {
    const shown = known[slot];
    if (shown !== undefined) return [shown];
    const fitting = holdings.map(([card]) => card).filter((card) => cardOf(mind, card).slots[0] === slot);
    return [NONE, ...fitting.filter((card) => !barred({ [slot]: card }))];
  };
  const leaders = known.leader === undefined ? likelyLeaders(mind, front) : [known.leader];
  const [weapons, defenses] = [cardsFor('weapon'), cardsFor('defense')];
  const choices = weapons.flatMap((weapon) =>
    defenses.flatMap((defense) => leaders.map((leader) => ({ leader, weapon, defense }))),
  );
  // Without a leader a side plays no cards, and a Cheap Hero is rare.
  return leaders[0] === NONE ? choices.slice(0, 1) : choices.filter((arms) => !explodes(arms));
}

function explodes({ weapon, defense }: Arms): boolean {
  return weapon === 'lasgun' && defense === 'shield';
}

/** The plans that the opponent might make, with chances that add up to 1. */
export function guessPlans(mind: Mind, front: Front, { command, told }: Terms = termsOf(mind, front)): Guess[] {
  const known = knownPlan(mind, front);
  const rival = inPlaceOf(mind, front.opponent);
  const facing = { ...front, opponent: mind.seat };
  const army = likelyArmy(mind, { ...facing, seat: front.opponent });
  const holdings = holdingsOf(mind, front, known);
  const choices = choicesOf(mind, front, holdings, command);
  const paysForSupport = army.worths.normal.backed > army.worths.normal.unbacked;
  const purses = paysForSupport ? (PURSES[front.opponent] ?? USUAL_PURSES) : [0];
  const stakes = purses.map((spice) => stakesOf(rival, facing, army, commitments(army, spice)));
  const foe = sizeUp(rival, facing, told, { mine: army, theirs: likelyArmy(mind, { ...front, seat: mind.seat }) });
  const ways = stakes.flat();
  const worths = choices.map((arms) => dialWorths(rival, facing, foe, arms, ways));
  const chances = choices.map(() => new Map<number, number>());
  let first = 0;
  for (const { length } of stakes) {
    const rows = worths.map((row) => row.slice(first, first + length));
    const tops = rows.map((row) => Math.max(...row));
    chancesOfArms(holdings, choices, tops).forEach((armsChance, index) => {
      if (armsChance < READING.least) return;
      chancesFrom(rows[index], READING.dialDoubt).forEach((dialChance, way) => {
        const { dial } = ways[first + way];
        // An opponent may dial what it likes, so a dial that it has told rules nothing out.
        const fits = known.dial === undefined || known.dial === dial ? 1 : 0.01;
        const set = known.dial ?? dial;
        chances[index].set(set, (chances[index].get(set) ?? 0) + armsChance * dialChance * fits);
      });
    });
    first += length;
  }
  const least = READING.least * sum(chances.map((dials) => sum([...dials.values()])));
  const guesses: Guess[] = [];
  choices.forEach(({ leader, weapon, defense }, index) => {
    for (const [dial, chance] of chances[index]) {
      if (chance < least) continue;
      const tokens = ways.find((way) => way.dial === dial)?.tokens ?? dial;
      guesses.push({ leader, weapon, defense, dial, undialed: sizeOf(army.forces) - tokens, chance });
    }
  });
  const total = sum(guesses.map(({ chance }) => chance));
  for (const guess of guesses) guess.chance /= total;
  return guesses;
}

/** A rough guess: its best leader, any likely cards, and any likely dial, with no thought of how they go together. */
export function roughPlans(mind: Mind, front: Front): Guess[] {
  const known = knownPlan(mind, front);
  const army = likelyArmy(mind, { ...front, seat: front.opponent, opponent: mind.seat });
  const foe = sizeUp(mind, front, known, { mine: armyOf(mind, { ...front, seat: mind.seat }), theirs: army });
  const leader = known.leader ?? (best(likelyLeaders(mind, front), (id) => leaderStrength(mind, id)) as string);
  const cardsFor = (slot: 'weapon' | 'defense', cards: readonly CardId[]): Holding[] => {
    const shown = known[slot];
    if (shown !== undefined) return [[shown, 1]];
    const played = cards.map((card): Holding => [card, foe.plays(cardOf(mind, card).classes[0])]);
    const total = sum(played.map(([, chance]) => chance));
    return [
      [NONE, Math.max(0, 1 - total)],
      ...played.map(([card, chance]): Holding => [card, chance / Math.max(1, total)]),
    ];
  };
  const tokens = sizeOf(army.forces);
  return cardsFor('weapon', ['crysknife', 'chaumas']).flatMap(([weapon, armed]) =>
    cardsFor('defense', ['shield', 'snooper']).flatMap(([defense, guarded]) =>
      foe.dials.map((dial) => ({
        leader,
        weapon,
        defense,
        dial,
        undialed: Math.max(0, tokens - Math.ceil(dial)),
        chance: (armed * guarded) / foe.dials.length,
      })),
    ),
  );
}
