import {
  allyOf,
  distancesFrom,
  fieldedStacks,
  handLimit,
  inStorm,
  isStronghold,
  otherSeats,
  playable,
  sizeOf,
  stacksIn,
  territoryOf,
  without,
  type CardId,
  type PieceId,
} from '../../board/index.ts';
import { saphoForm } from '../../factions/richese/special-cards/juice-of-sapho.ts';
import { paramsOf, shown } from '../../kernel/index.ts';
import { Harvest } from '../../modules/ix-cards/specials/harvester.ts';
import {
  Battle,
  BiddingPhase,
  hasOrnithopters,
  isDisc,
  leaderStrength,
  reachOf,
  type Plan,
} from '../../phases/index.ts';
import { cardWorth, enemyMight, objectivesOf, ownMight, shortfall } from '../appraisal.ts';
import { best, isFriend, openFrame, steer, type Mind, type Tactic, type Tactics } from '../mind.ts';

/** A discard worth spending a card on. */
const PRIZE = 4;

function topDiscardWorth(mind: Mind): number {
  return mind.table.lastDiscard === null ? 0 : cardWorth(mind, mind.table.lastDiscard);
}

/** Those it loses to a worm count for more than those that others do. */
function wormToll(mind: Mind, at: PieceId): number {
  return stacksIn(mind, territoryOf(at)).reduce(
    (toll, stack) => toll + sizeOf(stack) * (isFriend(mind, stack.seat) ? -2 : 1),
    0,
  );
}

const harvester: Tactic = (mind) => {
  const { at } = openFrame(mind, Harvest);
  const land = territoryOf(at);
  const within = ownMight(mind, land) > 0 || (mind.own.spice >= 4 && enemyMight(mind, land) === 0);
  return within && !inStorm(mind, at) ? {} : undefined;
};

/** Hands are counted aloud in Bidding, so only then does it know who has room. */
const distrans: Tactic = (mind) => {
  const hands = shown(mind.view, BiddingPhase)?.hands;
  const worth = (card: CardId): number => cardWorth(mind, card, without(mind.own.hand, [card]));
  const card = best(without(playable(mind.own), ['distrans']), (each) => -worth(each));
  if (!hands || card === undefined || worth(card) > 1) return undefined;
  const roomy = otherSeats(mind, mind.seat).filter((seat) => hands[seat] < handLimit(mind, seat));
  // A spare goes to the ally; a Worthless card clogs the fullest rival's hand.
  const takers = roomy.filter((seat) => (seat === allyOf(mind, mind.seat)) === worth(card) > 0);
  const to = best(takers, (seat) => hands[seat]);
  return to === undefined ? undefined : { card, to };
};

const sapho: Tactic = (mind, prompt) => {
  const uses = paramsOf(prompt, saphoForm);
  if (uses.includes('aggressor')) {
    const battle = openFrame(mind, Battle);
    const [mine, theirs] = [battle.plans[mind.seat], battle.plans[battle.aggressor]];
    const total = ({ dial, leader }: Plan): number => dial + (isDisc(mind, leader) ? leaderStrength(mind, leader) : 0);
    return mine && theirs && total(mine) === total(theirs) ? { to: 'aggressor' } : undefined;
  }
  // Moving last, it sees what every rival does before it reaches for the win.
  return mind.table.phase === 'shipment' && shortfall(mind, mind.seat) <= 1 ? { to: 'last' } : undefined;
};

/** Played where the longer range brings an objective within reach. */
const ornithopter: Tactic = (mind) => {
  const objectives = objectivesOf(mind);
  const flies = fieldedStacks(mind, mind.seat).some((stack) => {
    if (hasOrnithopters(mind, stack) || isStronghold(territoryOf(stack.at)) || inStorm(mind, stack.at)) return false;
    const [near, far] = [reachOf(mind, stack), distancesFrom(mind, stack.at, 3, [])];
    return objectives.some(({ at, needed }) => far.has(at) && !near.has(at) && needed <= sizeOf(stack));
  });
  return flies ? { for: 'range' } : undefined;
};

export const specialCardTactics: Tactics = {
  // Having little, it loses little, just before the others spend theirs.
  amal: ({ own, table }) => (table.phase === 'bidding' && own.spice <= 4 ? {} : undefined),
  thumper(mind) {
    const [last] = mind.table.lastBlows;
    return last !== null && wormToll(mind, last) >= 3 ? {} : undefined;
  },
  harvester,
  distrans,
  'juice-of-sapho': sapho,
  ornithopter,
  'nullentropy-box': (mind) => (mind.own.spice >= 4 && topDiscardWorth(mind) >= PRIZE ? {} : undefined),
  'semuta-drug': (mind) => (topDiscardWorth(mind) >= PRIZE ? {} : undefined),
  'take-discard': (mind, prompt) => steer(mind, prompt, (_field, card) => cardWorth(mind, String(card))),
};
