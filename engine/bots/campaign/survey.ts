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
  type TerritoryId,
} from '../../board/index.ts';
import { ATREIDES } from '../../factions/atreides/sheet.ts';
import { BENE_GESSERIT } from '../../factions/bene-gesserit/sheet.ts';
import { FREMEN } from '../../factions/fremen/sheet.ts';
import { HARKONNEN } from '../../factions/harkonnen/sheet.ts';
import type { Seat } from '../../kernel/index.ts';
import { goalOf, HasMoved, leaderStrength, strongholdsOf, victoryCount, victoryLands } from '../../phases/index.ts';
import { countsForVictory, footholdIn, hasIncome, mightOfStacks } from '../appraisal.ts';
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
}

/** What each is worth in a battle, in forces. A weapon counts most, since it can take the other leader out of the total. */
const PROWESS = {
  weapon: 3.6,
  defense: 1.2,
  unseenHand: 2.9,
  leaderPoint: 0.6,
};

/** The size of a raid. */
const RAID = {
  /** The most that a seat is taken to ship, without a steady income and with one. The Fremen need none. */
  poor: 5,
  rich: 9,
  /** The garrison that it would leave behind, and the share of the rest of its largest stack that comes too. */
  kept: 6,
  marching: 0.22,
};

/** What a faction's powers add in a battle. */
const EDGES: Partial<Record<string, number>> = { [ATREIDES]: 1.2, [BENE_GESSERIT]: 1.7, [HARKONNEN]: 1.7 };

function cardProwess(mind: Mind): number {
  const holds = (...kinds: CardClass[]): number =>
    kinds.filter((kind) => mind.own.hand.some((card) => cardOf(mind, card).classes.includes(kind))).length;
  return (
    PROWESS.weapon * Math.min(1, holds('poison-weapon', 'projectile-weapon', 'lasgun')) +
    PROWESS.defense * Math.min(1, holds('poison-defense', 'projectile-defense'))
  );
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
  const cards = own ? cardProwess(mind) : PROWESS.unseenHand;
  const moved = own || HasMoved.has(mind, seat);
  return {
    seat,
    side,
    prowess: leaders.length === 0 ? 0 : PROWESS.leaderPoint * strongest + cards + (EDGES[seat] ?? 0),
    betrayed: !own && leaders.some((id) => mind.own.traitors.includes(id) && leaderStrength(mind, id) === strongest),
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
    if (comrades) comrades.might += mightOfStacks([stack]);
    else garrisons.set(land, [...there, { power, might: mightOfStacks([stack]) }]);
  }
  const offBoard = (side: Seat[]): number => victoryCount(mind, side) - strongholdsOf(mind, side).length;
  return {
    self: powers[seats.indexOf(mind.seat)],
    sides,
    goals: sides.map((side) => goalOf(mind, side).strongholds - offBoard(side)),
    strongholds: victoryLands(mind).map((land) => ({ land, stormbound: inStorm(mind, footholdIn(mind, land)) })),
    garrisons,
    toCome: powers.filter(({ strike }) => strike > 0),
  };
}
