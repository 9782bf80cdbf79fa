import {
  CITIES,
  holdsAlly,
  isActive,
  POLAR_SINK,
  sizeOf,
  spiceAt,
  sum,
  territory,
  territoryOf,
  type PieceId,
  type Stack,
} from '../../board/index.ts';
import { collectionRate, lastTurn, PAYING_STRONGHOLDS } from '../../phases/index.ts';
import {
  countsForVictory,
  heirOf,
  mightOfStacks,
  minorObjectives,
  stormRisk,
  turnsLeft,
  valueOf,
  winsStalemate,
  type Objective,
} from '../appraisal.ts';
import { isFriend, type Mind } from '../mind.ts';
import { worthOfDefault } from './endgame.ts';
import { surveyOf, type Garrison, type Survey } from './survey.ts';
import { chanceAgainst, chanceOfAtLeast, tenureOf, type Forecast } from './tenure.ts';

/** Worths in the race for strongholds, of which a force in one is about 1. */
const RACE = {
  win: 120,
  loss: 67,
  /** Ending the turn one stronghold short, and a rival doing so. */
  nearWin: 8,
  nearLoss: 1.1,
  stronghold: 5.9,
  /** The most that a deep garrison adds to one. */
  depth: 5.2,
  ornithopters: 2.9,
};

/** What a force is worth by where it stands, what sand takes from that, and the share that a sure storm takes. */
const FORCE = {
  inside: 1.1,
  /** Forces beyond a full garrison are less use there than in reserve, from where they can strike anywhere. */
  garrison: 7,
  surplus: 0.35,
  advisor: 0.45,
  reserve: 0.47,
  afield: 0.41,
  sand: 0.27,
  storm: 0.8,
};

/** What a battle costs, what each further one adds, and what winning it brings. */
const BATTLE = {
  cost: 3.6,
  further: 2.6,
  won: 1.5,
  /** What each enemy force destroyed is worth. */
  slain: 0.3,
  /** The Guild's side wins by lasting, so beating it is worth more, and so is each force that it loses. */
  siege: 8,
  attrition: 1,
  /** The share of the enemy's might that it expects to dial, and of that to back with spice. */
  dialed: 0.46,
  backed: 0.46,
};

/** Multiples of the spice in hand, of that to be collected, and of the worth of a world or a Discovery. */
const GAIN = {
  spice: 1.1,
  harvest: 1.3,
  errand: 0.5,
  /** The spice that a paying stronghold is expected to bring in the Advanced game. */
  rent: 3,
};

/** Where a bot's own forces and spice would be at the end of its turn. */
export interface Placing {
  stacks: readonly Stack[];
  spice: number;
  /** How many forces it took from reserves to get there. */
  shipped: number;
}

/** What a piece offers to forces that end the turn in it. */
interface Ground {
  land: string;
  /** Its place among the survey's strongholds, or -1. */
  stronghold: number;
  /** What each force there is worth. */
  footing: number;
  spice: number;
  rent: number;
  enemy?: Garrison;
  /** What beating that enemy is worth, apart from the ground. */
  spoils: number;
  errand?: Objective;
  /** Forces left beside an ally are lost. */
  doomed: boolean;
}

/** What it is worth to win this turn, and what it costs if a rival does. */
interface Stakes {
  win: number;
  loss: number;
  /** What is left of the worth of forces, spice and ground, which count for nothing once the game is over. */
  future: number;
}

/** A side that wins by default plays to stop the others. As time runs out, they have ever less to lose. */
function stakesFor(mind: Mind): Stakes {
  const [heir, left] = [heirOf(mind), turnsLeft(mind)];
  // Here a rival's win costs only what `worthOfDefault` would have given.
  if (left === 0) return { win: RACE.win * 2.5, loss: 0, future: 0.1 };
  const future = left === 1 ? 0.7 : 1;
  const late = (mind.table.turn / lastTurn(mind)) ** 4;
  if (!heir) return { win: RACE.win * (1 + late), loss: RACE.loss * (1 + late), future };
  if (isFriend(mind, heir)) return { win: RACE.win, loss: RACE.loss * 1.6 * (1 + late), future };
  return { win: RACE.win * (1 + 3.1 * late), loss: RACE.loss * Math.min(1, left / 12), future };
}

/** Puts a worth on any placing of a bot's forces, with the rest of the board as it stands. */
export class Outlook {
  readonly errands: readonly Objective[];
  private readonly survey: Survey;
  private readonly stakes: Stakes;
  private readonly rate: number;
  private readonly grounds = new Map<PieceId, Ground>();

  constructor(private readonly mind: Mind) {
    this.survey = surveyOf(mind);
    this.stakes = stakesFor(mind);
    this.rate = collectionRate(mind, mind.seat);
    this.errands = minorObjectives(mind);
  }

  worthOf({ stacks, spice, shipped }: Placing): number {
    const { mind, survey } = this;
    const forecast = { mind, survey, spice };
    const mine = survey.strongholds.map(() => 0);
    let [worth, income, battles] = [-shipped * FORCE.reserve, 0, 0];
    for (const stack of stacks) {
      const ground = this.groundAt(stack.at);
      if (ground.doomed) continue;
      const might = mightOfStacks([stack]);
      if (!isActive(stack)) {
        worth += might * Math.min(FORCE.advisor, ground.footing);
        continue;
      }
      if (ground.stronghold >= 0) mine[ground.stronghold] += might;
      let left = might;
      let chance = 1;
      if (ground.enemy) {
        chance = chanceAgainst(forecast, { power: survey.self, might }, ground.enemy);
        const dialed = Math.min(might - 1, ground.enemy.might * BATTLE.dialed + 1);
        left = chance * (might - dialed);
        worth += chance * ground.spoils - BATTLE.cost - BATTLE.further * battles++;
        if (mind.rules.advanced) income -= Math.min(spice, dialed) * BATTLE.backed;
      }
      const surplus = ground.stronghold >= 0 ? Math.max(0, left - FORCE.garrison) : 0;
      worth += (left - surplus) * ground.footing + surplus * FORCE.surplus;
      income += chance * ground.rent;
      income += Math.min(ground.spice * chance, (left * sizeOf(stack) * this.rate) / might) * GAIN.harvest;
      if (ground.errand) worth += valueOf(ground.errand, might) * GAIN.errand;
    }
    worth += GAIN.spice * 10 * Math.log(1 + Math.max(0, spice + income) / 10);
    return worth * this.stakes.future + this.standing(forecast, mine);
  }

  /** The worth of the race for strongholds, given this bot's might in each. */
  private standing(forecast: Forecast, mine: readonly number[]): number {
    const { self, strongholds, garrisons, goals } = this.survey;
    const held = strongholds.map(({ land }, index) => {
      const others = garrisons.get(land) ?? [];
      if (mine[index] === 0) return others;
      return [{ power: self, might: mine[index] }, ...others.filter(({ power }) => power.side !== self.side)];
    });
    const tenure = tenureOf(forecast, held);
    let [worth, result, noCity, undecided] = [0, 0, 1, 1];
    tenure.forEach((chances, side) => {
      const wins = chanceOfAtLeast(goals[side], chances);
      const near = chanceOfAtLeast(goals[side] - 1, chances);
      undecided *= 1 - wins;
      result += wins * (side === self.side ? this.stakes.win : -this.stakes.loss);
      worth += side === self.side ? sum(chances) * RACE.stronghold + near * RACE.nearWin : -near * RACE.nearLoss;
    });
    if (turnsLeft(this.mind) === 0) result += undecided * this.stakes.win * worthOfDefault(forecast, held, tenure);
    strongholds.forEach(({ land }, index) => {
      if (mine[index] === 0) return;
      const chance = tenure[self.side][index];
      worth += (chance * RACE.depth * mine[index]) / (mine[index] + 4);
      if (CITIES.includes(land)) noCity *= 1 - chance;
    });
    return result + (worth + (1 - noCity) * RACE.ornithopters) * this.stakes.future;
  }

  private spoilsOf({ power, might }: Garrison): number {
    const outlasts = this.survey.sides[power.side].some((seat) => winsStalemate(this.mind, seat));
    return BATTLE.won + might * BATTLE.slain + (outlasts ? BATTLE.siege + might * BATTLE.attrition : 0);
  }

  private groundAt(at: PieceId): Ground {
    let ground = this.grounds.get(at);
    if (!ground) this.grounds.set(at, (ground = this.lookAt(at)));
    return ground;
  }

  private lookAt(at: PieceId): Ground {
    const { mind, survey } = this;
    const land = territoryOf(at);
    const { terrain } = territory(land);
    const footing = countsForVictory(mind, land) ? FORCE.inside : FORCE.afield - (terrain === 'sand' ? FORCE.sand : 0);
    const others = land === POLAR_SINK ? [] : (survey.garrisons.get(land) ?? []);
    const enemy = others.find(({ power }) => power.side !== survey.self.side);
    return {
      land,
      stronghold: survey.strongholds.findIndex((each) => each.land === land),
      footing: footing * (1 - stormRisk(mind, at) * FORCE.storm),
      spice: spiceAt(mind, at),
      rent: mind.rules.advanced && PAYING_STRONGHOLDS.includes(land) ? GAIN.rent : 0,
      enemy,
      spoils: enemy ? this.spoilsOf(enemy) : 0,
      errand: this.errands.find((errand) => errand.at === at),
      doomed: holdsAlly(mind, mind.seat, land),
    };
  }
}
