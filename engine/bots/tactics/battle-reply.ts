// Finds the battle plan that does best against the plans that the opponent is likely to make.
import { cardOf, sideOf, sizeOf, without, type CardId } from '../../board/index.ts';
import { HARKONNEN } from '../../factions/harkonnen/sheet.ts';
import { TLEILAXU } from '../../factions/tleilaxu/sheet.ts';
import type { Seat } from '../../kernel/index.ts';
import { isFieldKit } from '../../modules/leader-skills/strength/planetologist.ts';
import {
  armyOf,
  bonusTotal,
  cardsIn,
  classesIn,
  DialBonuses,
  DoesExplode,
  frontsOf,
  isDisc,
  KillingRule,
  leaderStrength,
  leaderValue,
  NONE,
  PlanExtras,
  PlanSpace,
  tieBreakOf,
  type Arms as Armament,
  type Commitment,
  type Front,
  type PartialPlan,
} from '../../phases/index.ts';
import { mightOfStacks } from '../appraisal.ts';
import { battleStakes, type BattleStakes } from '../campaign/battle-stakes.ts';
import { handWorth } from '../holdings.ts';
import { best, type Mind } from '../mind.ts';
import { battleOf, isMarked, type Arms } from './battle-odds.ts';
import type { Guess } from './battle-reading.ts';
import { skillPenalty, spareStake } from './skill-odds.ts';

/** What things are worth in a battle, in spice. */
const WORTH = {
  /** A leader's life: for being one, for each point of strength, and for each by which it is the best left. */
  leader: 0.5,
  point: 0.25,
  gap: 0.55,
  /** Each such point again, if there is another battle to fight without it. */
  busy: 0.7,
  /** Each point of an opposing leader that is killed. */
  slain: 0.3,
  /** The share of their worth that cards count for, and what a spice counts for, as support and as a bounty. */
  cards: 0.8,
  support: 0.6,
  bounty: 1,
  /** A force that is paid for Reinforcements or saved by Harass & Withdraw. */
  reserve: 1.1,
  /** The chance that a strong leader is the opponent's one traitor, and that any leader is one of the four of Harkonnen. */
  traitor: 0.1,
  harkonnen: 0.12,
};

/** The spice that an opposing Spice Banker is taken to put behind its leader. */
const LIKELY_STAKE = 2;
/** A winner discards these too. */
const SPENT_WEAPONS: readonly CardId[] = ['poison-tooth', 'artillery-strike', 'stone-burner', 'mirror-weapon'];

export interface Reply extends Arms {
  dial: number;
  /** Over losing the battle with nothing but the forces. */
  worth: number;
}

/** What two sides' cards do to each other. */
interface Clash {
  dies: boolean;
  kills: boolean;
  explodes: boolean;
  /** What decides the battle. */
  by: 'totals' | 'dials' | 'undialed';
}

/** What a side adds to its dial with its leader counted, and without. */
interface Lift {
  led: number;
  bare: number;
}

/** One of the bot's choices of leader and cards, with all that does not depend on the opponent's. */
interface Choice extends Arms, Lift {
  life: number;
  /** What its cards cost if it wins, and if it loses. */
  spent: number;
  forfeit: number;
  betrayal: number;
}

function armament(mind: Mind, weapon: CardId, defense: CardId): Armament {
  return {
    weapon: { card: weapon, classes: classesIn(mind, weapon, 'weapon') },
    defense: { card: defense, classes: classesIn(mind, defense, 'defense') },
  };
}

function clashOf(mind: Mind, mine: Arms, theirs: Arms): Clash {
  const mirrored = (own: Arms, other: Arms): CardId => (own.weapon === 'mirror-weapon' ? other.weapon : own.weapon);
  const held = mine.defense === NONE && mind.own.hand.includes('portable-snooper') ? 'portable-snooper' : mine.defense;
  const sides = [armament(mind, mirrored(mine, theirs), held), armament(mind, mirrored(theirs, mine), theirs.defense)];
  const falls = (own: Armament, other: Armament): boolean =>
    KillingRule.apply(mind, { weapon: other.weapon, defense: own.defense, wielded: own.weapon }, null) !== null;
  const played = (card: CardId): boolean => mine.weapon === card || theirs.weapon === card;
  return {
    dies: falls(sides[0], sides[1]),
    kills: falls(sides[1], sides[0]),
    explodes: DoesExplode.apply(mind, sides, false),
    by: played('stone-burner') ? 'undialed' : played('artillery-strike') ? 'dials' : 'totals',
  };
}

function liftOf(mind: Mind, seat: Seat, front: Front, arms: Arms): Lift {
  const { leader, weapon, defense } = arms;
  const plan = {
    leader,
    weapon,
    defense,
    dial: 0,
    support: 0,
    stake: seat === mind.seat ? spareStake(mind) : LIKELY_STAKE,
    extras: [],
  };
  const bonuses = DialBonuses.apply(mind, { ...front, seat, plans: { [seat]: plan } }, []);
  return {
    led: bonusTotal(bonuses, true) + skillPenalty(mind, leader, front.opponent),
    bare: bonusTotal(bonuses, false),
  };
}

/** A side keeps the strongest leader that it was dealt as its traitor. */
function chanceOfBetrayal(mind: Mind, front: Front, leader: string): number {
  if (!isDisc(mind, leader) || mind.own.traitors.includes(leader)) return 0;
  if (isMarked(mind, front, leader)) return 1;
  const { players } = mind.table;
  if (mind.rules.seats.some((seat) => players[seat].shownTraitors.includes(leader))) return 0;
  const unshown =
    front.opponent !== TLEILAXU && front.opponent !== HARKONNEN && players[front.opponent].shownTraitors.length === 0;
  const kept = unshown ? WORTH.traitor * Math.min(1.2, leaderStrength(mind, leader) / 5) ** 3 : 0;
  return kept + (sideOf(mind, front.opponent).includes(HARKONNEN) ? WORTH.harkonnen : 0);
}

/** Maps guesses, once for each run of them that is alike in some elements. */
function forEachRun<T>(guesses: readonly Guess[], alike: readonly (keyof Arms)[], find: (guess: Guess) => T): T[] {
  const found: T[] = [];
  guesses.forEach((guess, index) => {
    const same = index > 0 && alike.every((element) => guess[element] === guesses[index - 1][element]);
    found.push(same ? found[index - 1] : find(guess));
  });
  return found;
}

export class ReplySearch {
  private readonly stakes: BattleStakes;
  private readonly choices: Choice[];
  /** For each dial, the way to make it that costs the fewest forces, and the might and tokens that it leaves. */
  private readonly ways: (Commitment & { left: number; undialed: number; prize: number })[];
  private readonly wholePrize: number;
  private readonly winsTies: boolean;
  private readonly space: PlanSpace;

  constructor(
    private readonly mind: Mind,
    private readonly front: Front,
  ) {
    const { seat } = mind;
    const space = (this.space = new PlanSpace(mind, front));
    const { forces } = armyOf(mind, { ...front, seat });
    this.stakes = battleStakes(mind, front);
    this.winsTies = tieBreakOf(mind, battleOf(mind)).seat === seat;
    this.wholePrize = this.stakes.prize(forces);
    this.ways = space.dials.map((dial) => {
      const fitting = space.commitments.filter((way) => way.dial === dial);
      const way = best(fitting, ({ normal, elite, support }) => support / 100 - normal - 2 * elite) as Commitment;
      const rest = { normal: forces.normal - way.normal, elite: forces.elite - way.elite };
      return {
        ...way,
        left: mightOfStacks([{ seat, ...rest }]),
        undialed: sizeOf(rest),
        prize: this.stakes.prize(rest),
      };
    });
    const [leaders, weapons, defenses] = (['leader', 'weapon', 'defense'] as const).map(
      (element) => space.candidates(element) as string[],
    );
    this.choices = leaders
      .flatMap((leader) => weapons.flatMap((weapon) => defenses.map((defense) => ({ leader, weapon, defense }))))
      .filter((arms) => !space.refusal(arms))
      .map((arms) => this.weigh(arms));
  }

  /** The best plan that has the `fixed` elements. Guesses whose chances add up to less than 1 give that share of its worth. */
  bestAgainst(guesses: readonly Guess[], fixed: PartialPlan = {}): Reply | undefined {
    const { mind, front, space, ways } = this;
    const facing = { ...front, opponent: mind.seat };
    const lifts = forEachRun(guesses, ['leader', 'weapon', 'defense'], (guess) =>
      liftOf(mind, front.opponent, facing, guess),
    );
    const clashes = new Map<string, Clash[]>();
    let top: Reply | undefined;
    for (const choice of this.choices) {
      const { leader, weapon, defense } = choice;
      if ((fixed.leader ?? leader) !== leader || (fixed.weapon ?? weapon) !== weapon) continue;
      if ((fixed.defense ?? defense) !== defense) continue;
      const cards = `${weapon} ${defense}`;
      if (!clashes.has(cards))
        clashes.set(
          cards,
          forEachRun(guesses, ['weapon', 'defense'], (guess) => clashOf(mind, choice, guess)),
        );
      this.worthsOf(choice, guesses, lifts, clashes.get(cards) as Clash[]).forEach((worth, index) => {
        const { dial } = ways[index];
        if ((top && worth <= top.worth) || (fixed.dial ?? dial) !== dial) return;
        if (space.demands.length === 0 || !space.refusal({ leader, weapon, defense, dial }))
          top = { leader, weapon, defense, dial, worth };
      });
    }
    return top;
  }

  private weigh(arms: Arms): Choice {
    const { mind, front } = this;
    const { hand, leaders } = mind.own;
    const { leader } = arms;
    const cards = cardsIn(mind, arms);
    const cost = (lost: readonly CardId[]): number =>
      (handWorth(mind, hand) - handWorth(mind, without(hand, lost))) * WORTH.cards;
    const isSpent = (card: CardId): boolean =>
      card === leader ||
      SPENT_WEAPONS.includes(card) ||
      cardOf(mind, card).singleUse === true ||
      (card === arms.weapon && isFieldKit(mind, card)) ||
      cost([card]) < 0;
    const strength = leaderStrength(mind, leader);
    const gap = Math.max(
      0,
      strength - Math.max(0, ...without(leaders, [leader]).map((id) => leaderStrength(mind, id))),
    );
    const needed = frontsOf(mind, mind.seat).some(({ territory }) => territory !== front.territory);
    const price = (needed ? gap * WORTH.busy : 0) + (cards.includes('reinforcements') ? 3 * WORTH.reserve : 0);
    const escorts = PlanExtras.apply(mind, front, []).filter((extra) => !extra.refusal(leader));
    const { led, bare } = liftOf(mind, mind.seat, front, arms);
    return {
      ...arms,
      led: escorts.reduce((all, { id }) => all + leaderStrength(mind, id), led),
      bare,
      life: isDisc(mind, leader) ? WORTH.leader + strength * WORTH.point + gap * WORTH.gap : 0,
      spent: cost(cards.filter(isSpent)) + price,
      forfeit: cost(cards) + price,
      betrayal: escorts.length > 0 ? 0 : chanceOfBetrayal(mind, front, leader),
    };
  }

  /** The expected worth of each dial. */
  private worthsOf(choice: Choice, guesses: readonly Guess[], lifts: Lift[], clashes: Clash[]): number[] {
    const { mind, ways, stakes } = this;
    const { future, spice } = stakes;
    const [wins, gains] = [ways.map(() => 0), ways.map(() => 0)];
    let [whatever, fought, traitors, all] = [0, 0, 0, 0];
    let [opposing, mine, theirs] = ['', 0, 0];
    guesses.forEach((guess, index) => {
      const { chance } = guess;
      const { dies, kills, explodes, by } = clashes[index];
      if (guess.leader !== opposing) {
        opposing = guess.leader;
        [mine, theirs] = [leaderValue(mind, choice.leader, opposing), leaderValue(mind, opposing, choice.leader)];
      }
      all += chance;
      if (mind.own.traitors.includes(guess.leader)) {
        traitors += chance * (this.wholePrize + future * theirs * (spice * WORTH.bounty + WORTH.slain));
        return;
      }
      fought += chance;
      whatever += chance * ((kills || explodes ? theirs * WORTH.slain : 0) - (dies || explodes ? choice.life : 0));
      if (explodes) return;
      const total = (lift: Lift, strength: number, dead: boolean): number =>
        dead || by === 'dials' ? lift.bare : lift.led + strength;
      const toBeat = guess.dial + total(lifts[index], theirs, kills) - total(choice, mine, dies);
      const gain = choice.forfeit - choice.spent + ((kills ? theirs : 0) + (dies ? mine : 0)) * spice * WORTH.bounty;
      for (let way = 0; way < ways.length; way++) {
        const lead = by === 'undialed' ? ways[way].undialed - guess.undialed : ways[way].dial - toBeat;
        if (lead < 0 || (lead === 0 && !this.winsTies)) continue;
        wins[way] += chance;
        gains[way] += chance * gain;
      }
    });
    const withdraws = choice.weapon === 'harass-and-withdraw' || choice.defense === 'harass-and-withdraw';
    return ways.map(({ prize, left, support }, way) => {
      const ground = withdraws ? wins[way] * stakes.barren + fought * left * WORTH.reserve * future : wins[way] * prize;
      const paid = support * spice * WORTH.support;
      const loyal = traitors + ground + future * (gains[way] + whatever - fought * (choice.forfeit + paid));
      return (1 - choice.betrayal) * loyal - choice.betrayal * all * future * (choice.forfeit + choice.life + paid);
    });
  }
}
