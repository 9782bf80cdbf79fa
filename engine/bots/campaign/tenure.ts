import { FREMEN } from '../../factions/fremen/sheet.ts';
import type { Mind } from '../mind.ts';
import type { Garrison, Survey } from './survey.ts';

/** How a battle is forecast. */
const ODDS = {
  /** What another seat's force is worth in the Advanced game, where its spice is unseen. */
  backed: 0.75,
  /** What it costs to have no force to spare for the dial. */
  lone: 0.3,
  /** The lead, in forces, that gives odds of e to 1. */
  luck: 3.2,
  upset: 0.05,
  traitor: 0.49,
};

/** How a seat chooses where to strike. A sure win has an appeal of 1. */
const RAIDING = {
  /** The appeal of stopping a side that is about to win, and of staying at home. */
  alarm: 3.6,
  idle: 0.34,
  /** How often a rival does as forecast, and how often an ally does, which has the same game to win. */
  likelihood: 0.88,
  allied: 0.95,
};

/** A bot's forecast for one placing of its own forces. */
export interface Forecast {
  mind: Mind;
  survey: Survey;
  /** What it would have left to back its forces with. */
  spice: number;
}

function strengthOf({ mind, survey, spice }: Forecast, { power, might }: Garrison): number {
  if (!mind.rules.advanced || power.seat === FREMEN) return might + power.prowess;
  return (power === survey.self ? (might + Math.min(might, spice)) / 2 : might * ODDS.backed) + power.prowess;
}

/** The chance that one garrison beats another. */
export function chanceAgainst(forecast: Forecast, one: Garrison, other: Garrison): number {
  const { self } = forecast.survey;
  if (other.power === self) return 1 - chanceAgainst(forecast, other, one);
  const lead = strengthOf(forecast, one) - strengthOf(forecast, other) - (one.might < 2 ? ODDS.lone : 0);
  const chance = ODDS.upset + (1 - 2 * ODDS.upset) / (1 + Math.exp(-lead / ODDS.luck));
  return one.power === self && other.power.betrayed ? chance + (1 - chance) * ODDS.traitor : chance;
}

/** The chance that at least `goal` of some independent events happen. */
export function chanceOfAtLeast(goal: number, chances: readonly number[]): number {
  if (goal <= 0) return 1;
  const exactly = new Array<number>(goal).fill(0);
  exactly[0] = 1;
  let reached = 0;
  for (const chance of chances) {
    reached += exactly[goal - 1] * chance;
    for (let count = goal - 1; count > 0; count--) exactly[count] += (exactly[count - 1] - exactly[count]) * chance;
    exactly[0] *= 1 - chance;
  }
  return reached;
}

/** Each seat still to move strikes once, most likely where it would win, and at a side that is about to take the game. */
function strike(forecast: Forecast, held: readonly Garrison[][], tenure: number[][]): void {
  const { survey } = forecast;
  const alarming = survey.goals.map(
    (goal, side) => held.filter((there) => there.some(({ power }) => power.side === side)).length >= goal,
  );
  const open = held.map((there, index) => Number(there.length < 2 && !survey.strongholds[index].stormbound));
  for (const power of survey.toCome) {
    const raid = { power, might: power.strike };
    const odds = held.map(([holder], index) => {
      if (open[index] === 0 || holder?.power.side === power.side) return 0;
      return holder ? chanceAgainst(forecast, raid, holder) : 1;
    });
    const appeal = odds.map((chance, index) => {
      const alarm = chance > 0 && held[index][0] && alarming[held[index][0].power.side] ? RAIDING.alarm : 0;
      return (chance * chance + alarm) * open[index];
    });
    const total = appeal.reduce((all, each) => all + each, RAIDING.idle);
    for (let index = 0; index < held.length; index++) {
      if (appeal[index] === 0) continue;
      const tried = (appeal[index] / total) * (power.side === survey.self.side ? RAIDING.allied : RAIDING.likelihood);
      const taken = Math.min(0.95, tried * odds[index]);
      for (const side of tenure) side[index] *= 1 - taken;
      tenure[power.side][index] += taken;
      open[index] *= Math.max(0, 1 - tried);
    }
  }
}

/** For each side, its chance of holding each stronghold when the turn ends, given who stands in each now. */
export function tenureOf(forecast: Forecast, held: readonly Garrison[][]): number[][] {
  const tenure = forecast.survey.goals.map(() => held.map(() => 0));
  held.forEach(([one, other], index) => {
    if (!one) return;
    const chance = other ? chanceAgainst(forecast, one, other) : 1;
    tenure[one.power.side][index] += chance;
    if (other) tenure[other.power.side][index] += 1 - chance;
  });
  strike(forecast, held, tenure);
  return tenure;
}
