import {
  CITIES,
  holdsAlly,
  isActive,
  POLAR_SINK,
  sizeOf,
  spiceAt,
  stacksIn,
  sum,
  territory,
  territoryOf,
  type PieceId,
  type Stack,
} from '../../board/index.ts';
import { FREMEN } from '../../factions/fremen/sheet.ts';
import { MORITANI } from '../../factions/moritani/sheet.ts';
import { stackSize } from '../../factions/moritani/terror/stock.ts';
import { RICHESE } from '../../factions/richese/sheet.ts';
import type { Seat } from '../../kernel/index.ts';
import { collectionRate, PAYING_STRONGHOLDS } from '../../phases/index.ts';
import {
  countsForVictory,
  isArmed,
  minorObjectives,
  stormRisk,
  turnsLeft,
  valueOf,
  winsStalemate,
  type Objective,
} from '../appraisal.ts';
import { handWorth, techTokensOf } from '../holdings.ts';
import { isFriend, type Mind } from '../mind.ts';
import { worthOfDefault } from './endgame.ts';
import { mightBehind, surveyOf, type Garrison, type Survey } from './survey.ts';
import { chanceAgainst, chanceOfAtLeast, tenureOf, type Forecast } from './tenure.ts';
import { chanceOfFullSet, FULL_SET, tokensGained, type Trophy } from './trophies.ts';
import { boldnessOf, urgencyOf, type Urgency } from './urgency.ts';

/** Worths in the race for strongholds, of which a force in one is about 1. */
const RACE = {
  /** Ending the turn one stronghold short, and a rival doing so. */
  nearWin: 15,
  nearLoss: 3.5,
  stronghold: 7.5,
  /** The most that a deep garrison adds to one. */
  depth: 5.2,
  ornithopters: 2.7,
  /** What a stronghold in a rival's hands costs. */
  rival: 0.5,
  techToken: 4,
};

/** What a force is worth by where it stands, what sand takes from that, and the share that a sure storm takes. */
const FORCE = {
  inside: 1.15,
  /** The share that is lost with a stronghold that is raided. */
  raided: 0.4,
  /** Forces beyond a full garrison are less use there than in reserve, from where they can strike anywhere. */
  garrison: 8,
  surplus: 0.7,
  advisor: 0.8,
  reserve: 0.8,
  afield: 0.75,
  sand: 0.27,
  storm: 0.8,
};

/** What a battle costs, what each further one adds, and what winning it brings. */
const BATTLE = {
  cost: 3.7,
  further: 3.5,
  won: 2.5,
  /** The share of its hand's worth that is lost with a battle, and the most of that worth that a plan can hold. */
  cards: 0.3,
  mostCards: 17,
  /** What a weapon earns in a win. */
  bounty: 1.5,
  /** Entering where a Terror token lies. */
  terror: 2.5,
  /** What each enemy force destroyed is worth. */
  slain: 0.25,
  /** The Guild's side wins by lasting, so beating it is worth more, and so is each force that it loses. */
  siege: 5,
  attrition: 1,
  /** It expects to dial a share of the enemy's might and a margin, or a share of what it can spare if that is less. */
  dialed: 0.6,
  margin: 3,
  committed: 0.7,
  /** The share of its dial that it backs with spice. */
  backed: 0.46,
};

/** Multiples of the spice in hand, of that to be collected, and of the worth of a world or a Discovery. */
const GAIN = {
  spice: 1.3,
  /** The Fremen ship and fight for nothing. */
  fremen: 0.6,
  /** The purse at which a further spice is worth half as much. */
  plenty: 10,
  harvest: 1.3,
  errand: 1,
  /** The spice that a paying stronghold is expected to bring in the Advanced game. */
  rent: 2,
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
  /** The might of an ally that fights beside it. */
  comrades: number;
  /** The bot's might there now, and what it costs to bring more. */
  present: number;
  toll: number;
}

/** A battle that is imagined to be over. */
interface Verdict {
  winner: Seat;
  loser: Seat;
}

/** Puts a worth on any placing of a bot's forces, with the rest of the board as it stands. */
export class Outlook {
  readonly errands: readonly Objective[];
  private readonly survey: Survey;
  private readonly stakes: Urgency;
  private readonly rate: number;
  private readonly grounds = new Map<PieceId, Ground>();
  private readonly hand: number;
  private readonly armed: boolean;

  constructor(
    private readonly mind: Mind,
    private readonly verdict?: Verdict,
  ) {
    this.survey = surveyOf(mind);
    this.stakes = urgencyOf(mind);
    if (!verdict) this.stakes.win *= boldnessOf(mind, this.survey);
    this.hand = Math.min(BATTLE.mostCards, handWorth(mind, mind.own.hand));
    this.armed = isArmed(mind);
    this.rate = collectionRate(mind, mind.seat);
    this.errands = minorObjectives(mind);
  }

  get future(): number {
    return this.stakes.future;
  }

  /** What beating the enemy in a piece is worth, apart from the ground. */
  spoilsIn(at: PieceId): number {
    return this.groundAt(at).spoils * this.future;
  }

  worthOfOneSpice(purse: number): number {
    return this.worthOfPurse(purse + 1) - this.worthOfPurse(purse);
  }

  private worthOfPurse(spice: number): number {
    const worth = this.mind.seat === FREMEN ? GAIN.spice * GAIN.fremen : GAIN.spice;
    return worth * GAIN.plenty * Math.log(1 + Math.max(0, spice) / GAIN.plenty);
  }

  worthOf({ stacks, spice, shipped }: Placing): number {
    const { mind, survey } = this;
    const forecast = { mind, survey, spice };
    const mine = survey.strongholds.map(() => 0);
    const exposed = survey.strongholds.map(() => 0);
    const trophies = this.pastTrophy();
    let [worth, income, battles] = [-shipped * FORCE.reserve, 0, 0];
    for (const stack of stacks) {
      const ground = this.groundAt(stack.at);
      if (ground.doomed) continue;
      const might = mightBehind(mind, stack);
      if (might > ground.present) worth -= ground.toll;
      if (!isActive(stack)) {
        worth += might * Math.min(FORCE.advisor, ground.footing);
        continue;
      }
      if (ground.stronghold >= 0) mine[ground.stronghold] += might;
      let left = might;
      let chance = 1;
      if (ground.enemy) {
        chance = chanceAgainst(forecast, { power: survey.self, might: might + ground.comrades }, ground.enemy);
        const dialed = Math.min((might - 1) * BATTLE.committed, ground.enemy.might * BATTLE.dialed + BATTLE.margin);
        left = chance * (might - dialed);
        worth += chance * ground.spoils - BATTLE.cost - BATTLE.further * battles++;
        worth += chance * Number(this.armed) * BATTLE.bounty - (1 - chance) * this.hand * BATTLE.cards;
        trophies.push({ chance, theirs: ground.enemy.power.techTokens });
        if (mind.rules.advanced && mind.seat !== FREMEN) income -= Math.min(spice, dialed) * BATTLE.backed;
      }
      const surplus = ground.stronghold >= 0 ? Math.max(0, left - FORCE.garrison) : 0;
      worth += (left - surplus) * ground.footing + surplus * FORCE.surplus;
      if (ground.stronghold >= 0 && !ground.enemy) exposed[ground.stronghold] += left * ground.footing;
      income += chance * ground.rent;
      const hands = mind.seat === RICHESE ? left : (left * sizeOf(stack)) / might;
      income += Math.min(ground.spice * chance, hands * this.rate) * GAIN.harvest;
      if (ground.errand) worth += valueOf(ground.errand, might) * GAIN.errand;
    }
    worth += this.worthOfPurse(spice + income);
    const { techTokens } = survey.self;
    worth += RACE.techToken * tokensGained(techTokens, trophies);
    const fullSet = chanceOfFullSet(techTokens, trophies);
    return worth * this.stakes.future + this.standing(forecast, mine, exposed, fullSet);
  }

  /** The Tech Token that would change hands in the battle that is imagined to be over. */
  private pastTrophy(): Trophy[] {
    const { mind, verdict } = this;
    if (!verdict) return [];
    const won = verdict.winner === mind.seat;
    return [{ chance: Number(won), theirs: techTokensOf(mind, won ? verdict.loser : verdict.winner) }];
  }

  /** The worth of the race for strongholds, given this bot's might in each and what a raid there would cost it. */
  private standing(forecast: Forecast, mine: readonly number[], exposed: readonly number[], fullSet: number): number {
    const { self, strongholds, garrisons, goals, foretold } = this.survey;
    const held = strongholds.map(({ land }, index) => {
      const others = garrisons.get(land) ?? [];
      if (mine[index] === 0) return others;
      const comrades = others.find(({ power }) => power.side === self.side)?.might ?? 0;
      return [
        { power: self, might: mine[index] + comrades },
        ...others.filter(({ power }) => power.side !== self.side),
      ];
    });
    const tenure = tenureOf(forecast, held);
    let [worth, result, noCity, undecided] = [0, 0, 1, 1];
    tenure.forEach((chances, side) => {
      const [goal, counted] =
        side === self.side && self.techTokens >= FULL_SET - 1
          ? [goals[side] + Number(self.techTokens === FULL_SET), [...chances, fullSet]]
          : [goals[side], chances];
      const wins = chanceOfAtLeast(goal, counted);
      const near = chanceOfAtLeast(goal - 1, counted);
      undecided *= 1 - wins;
      result += wins * (side === self.side || side === foretold ? this.stakes.win : -this.stakes.loss);
      worth +=
        side === self.side
          ? sum(chances) * RACE.stronghold + near * RACE.nearWin
          : -sum(chances) * RACE.rival - near * RACE.nearLoss;
    });
    if (turnsLeft(this.mind) === 0) result += undecided * this.stakes.win * worthOfDefault(forecast, held, tenure);
    strongholds.forEach(({ land }, index) => {
      if (mine[index] === 0) return;
      const chance = tenure[self.side][index];
      worth += (chance * RACE.depth * mine[index]) / (mine[index] + 4);
      worth -= (1 - chance) * exposed[index] * FORCE.raided;
      if (CITIES.includes(land)) noCity *= 1 - chance;
    });
    return result + (worth + (1 - noCity) * RACE.ornithopters) * this.stakes.future;
  }

  private spoilsOf({ power, might }: Garrison): number {
    const outlasts = this.survey.sides[power.side].some((seat) => winsStalemate(this.mind, seat));
    return BATTLE.won + might * BATTLE.slain + (outlasts ? BATTLE.siege + might * BATTLE.attrition : 0);
  }

  private isTrapped(land: string): boolean {
    const { mind } = this;
    return mind.rules.seats.includes(MORITANI) && !isFriend(mind, MORITANI) && stackSize(mind, land) > 0;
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
      comrades: others.find(({ power }) => power.side === survey.self.side)?.might ?? 0,
      toll: this.isTrapped(land) ? BATTLE.terror : 0,
      present: sum(stacksIn(mind, land, mind.seat).map((stack) => mightBehind(mind, stack))),
    };
  }
}
