import {
  cardOf,
  factionOf,
  fieldedStacks,
  inStorm,
  isActive,
  isDead,
  reservesOf,
  sideOf,
  territoryOf,
  type CardClass,
  type Stack,
  type TerritoryId,
} from '../../board/index.ts';
import { ATREIDES } from '../../factions/atreides/sheet.ts';
import { predicted } from '../../factions/bene-gesserit/prediction.ts';
import { BENE_GESSERIT } from '../../factions/bene-gesserit/sheet.ts';
import { FREMEN } from '../../factions/fremen/sheet.ts';
import { faceDown, forcesBehind } from '../../factions/richese/no-field/token.ts';
import { RICHESE } from '../../factions/richese/sheet.ts';
import type { Seat } from '../../kernel/index.ts';
import { goalOf, HasMoved, leaderStrength, strongholdsOf, victoryCount, victoryLands } from '../../phases/index.ts';
import { countsForVictory, footholdIn, hasIncome, mightOfStacks } from '../appraisal.ts';
import { chanceOfWeapon, largestNoField, techTokensOf } from '../holdings.ts';
import type { Mind } from '../mind.ts';

/** What a bot believes of one seat as a fighter. */
export interface Power {
  seat: Seat;
  /** An index into `Survey.goals`, which allies share. */
  side: number;
  /** What its leaders, cards and powers add to a dial. */
  prowess: number;
  /** Whether its best leader is a traitor in this bot's pay. */
  betrayed: boolean;
  /** The might that it could still send against a stronghold this turn. */
  strike: number;
  techTokens: number;
}

export interface Garrison {
  power: Power;
  might: number;
}

/** All that stays the same, wherever a bot sends its own forces this turn. */
export interface Survey {
  self: Power;
  sides: Seat[][];
  /** The strongholds that each side needs. */
  goals: number[];
  strongholds: { land: TerritoryId; stormbound: boolean }[];
  /** Everybody else's fighters. */
  garrisons: Map<TerritoryId, Garrison[]>;
  toCome: Power[];
  /** The side whose win this turn the Bene Gesserit's prediction would take, or -1. */
  foretold: number;
}

/** What each is worth in a battle, in forces. A weapon counts most, since it can take the other leader out of the total. */
const PROWESS = {
  weapon: 3.1,
  defense: 1.1,
  /** An unseen hand, were it sure to have a weapon. */
  unseenHand: 6.7,
  /** A second kind of weapon or defense. */
  choice: 1.1,
  leaderPoint: 0.5,
  /** What it costs to have no leader at all. */
  unled: 1,
};

/** The size of a raid. */
const RAID = {
  /** The most that a seat is taken to ship, without a steady income and with one. The Fremen need none. */
  poor: 4,
  rich: 9,
  /** The garrison that it would leave behind, and the share of the rest of its largest stack that comes too. */
  kept: 6,
  marching: 0.22,
};

/** What a faction's powers add in a battle. */
const EDGES: Partial<Record<string, number>> = { [ATREIDES]: 1.3, [BENE_GESSERIT]: 0.9 };

function cardProwess(mind: Mind): number {
  const holds = (...kinds: CardClass[]): number =>
    kinds.filter((kind) => mind.own.hand.some((card) => cardOf(mind, card).classes.includes(kind))).length;
  const weapons = holds('poison-weapon', 'projectile-weapon', 'lasgun', 'special-weapon');
  const defenses = holds('poison-defense', 'projectile-defense');
  return (
    PROWESS.weapon * Math.min(1, weapons) +
    PROWESS.defense * Math.min(1, defenses) +
    PROWESS.choice * (Number(weapons > 1) + Number(defenses > 1))
  );
}

/** The might of a stack, with a No-Field as what it is known to bring, or else as the most that it could. */
export function mightBehind(mind: Mind, stack: Stack): number {
  if (stack.seat !== RICHESE || stack.elite === 0) return mightOfStacks([stack]);
  const token = faceDown.get(mind.own) ?? largestNoField(mind);
  return Math.max(1, stack.normal + forcesBehind(mind, RICHESE, token));
}

function strikeOf(mind: Mind, seat: Seat): number {
  const rich = seat === FREMEN || sideOf(mind, seat).some(hasIncome);
  const shipped = Math.min(rich ? RAID.rich : RAID.poor, mightOfStacks([{ seat, ...reservesOf(mind, seat) }]));
  const spare = fieldedStacks(mind, seat).map(
    (stack) =>
      mightOfStacks([stack]) - (isActive(stack) && countsForVictory(mind, territoryOf(stack.at)) ? RAID.kept : 0),
  );
  return shipped + Math.max(0, ...spare) * RAID.marching;
}

function powerOf(mind: Mind, seat: Seat, side: number): Power {
  const own = seat === mind.seat;
  const leaders = own
    ? mind.own.leaders
    : factionOf(mind, seat).leaders.flatMap(({ id }) => (isDead(mind, id) ? [] : id));
  const strongest = Math.max(0, ...leaders.map((id) => leaderStrength(mind, id)));
  const cards = own ? cardProwess(mind) : PROWESS.unseenHand * chanceOfWeapon(seat);
  const moved = own || mind.table.phase === 'battle' || HasMoved.has(mind, seat);
  return {
    seat,
    side,
    prowess: leaders.length === 0 ? -PROWESS.unled : PROWESS.leaderPoint * strongest + cards + (EDGES[seat] ?? 0),
    betrayed: !own && leaders.some((id) => mind.own.traitors.includes(id) && leaderStrength(mind, id) === strongest),
    techTokens: techTokensOf(mind, seat),
    strike: moved ? 0 : strikeOf(mind, seat),
  };
}

export function surveyOf(mind: Mind): Survey {
  const { seats } = mind.rules;
  const sides = seats.map((seat) => sideOf(mind, seat)).filter(([seat, ally]) => !ally || seat < ally);
  const powers = seats.map((seat) =>
    powerOf(
      mind,
      seat,
      sides.findIndex((side) => side.includes(seat)),
    ),
  );
  const garrisons = new Map<TerritoryId, Garrison[]>();
  for (const stack of mind.table.forces) {
    if (stack.seat === mind.seat || !isActive(stack)) continue;
    const [land, power] = [territoryOf(stack.at), powers[seats.indexOf(stack.seat)]];
    const there = garrisons.get(land) ?? [];
    const comrades = there.find((each) => each.power.side === power.side);
    if (comrades) comrades.might += mightBehind(mind, stack);
    else garrisons.set(land, [...there, { power, might: mightBehind(mind, stack) }]);
  }
  const prediction = predicted.get(mind.own);
  const offBoard = (side: Seat[]): number => victoryCount(mind, side) - strongholdsOf(mind, side).length;
  return {
    self: powers[seats.indexOf(mind.seat)],
    sides,
    goals: sides.map((side) => goalOf(mind, side).strongholds - offBoard(side)),
    strongholds: victoryLands(mind).map((land) => ({ land, stormbound: inStorm(mind, footholdIn(mind, land)) })),
    garrisons,
    foretold: prediction?.turn === mind.table.turn ? sides.findIndex((side) => side.includes(prediction.faction)) : -1,
    toCome: powers.filter(({ strike }) => strike > 0),
  };
}
