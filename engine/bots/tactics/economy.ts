import {
  allyOf,
  fundsWithAid,
  reservesOf,
  revivableLeaders,
  sideOf,
  sizeOf,
  spendable,
  starredRoom,
  without,
  type CardId,
} from '../../board/index.ts';
import { peekedCard } from '../../factions/atreides/auction-peek.ts';
import { Funded, fundForm } from '../../factions/emperor/funded-revival.ts';
import { EMPEROR } from '../../factions/emperor/sheet.ts';
import { FREMEN } from '../../factions/fremen/sheet.ts';
import { mostTaken, swapForm } from '../../factions/harkonnen/hand-swap.ts';
import { HARKONNEN } from '../../factions/harkonnen/sheet.ts';
import { paramsOf, seatsIn } from '../../kernel/index.ts';
import { Auction, bidForm, FORCE_PRICE, leaderStrength, NONE } from '../../phases/index.ts';
import { cardWorth } from '../appraisal.ts';
import { gainFromCard } from '../holdings.ts';
import {
  always,
  best,
  bestLegal,
  groupAnswers,
  isFriend,
  openFrame,
  steer,
  type Mind,
  type Tactic,
  type Tactics,
} from '../mind.ts';
import { weightsOf } from '../weights.ts';

const BIDDING = {
  /** The share of a card's worth that it would pay from an empty purse, and how much more for each spice in it. */
  share: 0.77,
  wealth: 0.04,
  /** Harkonnen draw a second card, and what the Emperor's ally pays stays with their side. */
  harkonnen: 1.8,
  imperial: 1.5,
  /** What it keeps for shipping. */
  kept: 3,
};

function priceWorthPaying(mind: Mind, seen: CardId | null | undefined): number {
  const bonus = mind.seat === HARKONNEN ? gainFromCard(mind) * (BIDDING.harkonnen - 1) : 0;
  const share = BIDDING.share * (1 + BIDDING.wealth * (mind.own.spice - 5));
  return (gainFromCard(mind, seen) + bonus) * share * (allyOf(mind, mind.seat) === EMPEROR ? BIDDING.imperial : 1);
}

/** What the card on the block is worth to this seat, seen or not. */
function lotWorth(mind: Mind): number {
  const { lot } = openFrame(mind, Auction);
  const seen = lot?.shown ?? peekedCard.get(mind.own);
  if (!mind.weighsOdds) return 3;
  if (mind.readsThreats && (seen || !lot)) return priceWorthPaying(mind, seen);
  if (seen) return cardWorth(mind, seen);
  // A seller parts unseen only with what it does not want.
  if (lot) return 1 + mind.own.spice / 12;
  const useful = mind.own.hand.filter((card) => cardWorth(mind, card, []) >= 4).length;
  const { keenness, satiety } = weightsOf(mind);
  return (keenness - useful * satiety) * (mind.seat === HARKONNEN ? 1.6 : 1) + mind.own.spice / 12;
}

/** The most that this seat would pay for the card on the block. */
export function bidLimit(mind: Mind): number {
  const forShipping =
    mind.weighsOdds && mind.seat !== FREMEN
      ? Math.min(mind.readsThreats ? BIDDING.kept : 5, sizeOf(reservesOf(mind, mind.seat)))
      : 0;
  return Math.min(lotWorth(mind), Math.max(fundsWithAid(mind.own) - forShipping, Math.min(1, mind.own.spice)));
}

const bid: Tactic = (mind, prompt) => {
  const { bidder } = openFrame(mind, Auction);
  const spice = paramsOf(prompt, bidForm).standing + 1;
  const limit = bidLimit(mind);
  if (spice > limit || (bidder !== null && isFriend(mind, bidder))) return undefined;
  return { spice: mind.calculates ? spice : Math.max(spice, Math.floor(limit) - 1) };
};

const reviveLeader: Tactic = (mind, prompt) =>
  bestLegal(
    mind,
    prompt,
    revivableLeaders(mind).map((leader) => ({ score: leaderStrength(mind, leader), answers: { leader } })),
  );

/** Spends a free return on a strong leader, or else on a full load of forces. */
function freeReturn(limit: number): Tactic {
  return (mind) => {
    if (mind.view.question?.kind === 'deployment') return undefined;
    if (mind.table.phase !== 'revival' && mind.own.leaders.length > 0) return undefined;
    const leader = best(revivableLeaders(mind), (id) => leaderStrength(mind, id));
    if (leader && (leaderStrength(mind, leader) >= 5 || mind.own.leaders.length < 2)) return { leader };
    const { tanks } = mind.table.players[mind.seat];
    return sizeOf(tanks) >= limit ? groupAnswers(tanks, limit, starredRoom(mind, mind.seat)) : undefined;
  };
}

const fundRevival: Tactic = (mind, prompt) => {
  const ally = paramsOf(prompt, fundForm);
  const count = Math.min(3 - Funded.of(mind, ally), Math.floor((spendable(mind.own) - 12) / FORCE_PRICE));
  return count > 0 ? groupAnswers(mind.table.players[ally].tanks, count, starredRoom(mind, ally)) : undefined;
};

export const economyTactics: Tactics = {
  bid,
  charity: always,
  pay: (mind, prompt) => (mind.calculates && mind.own.aid > 0 ? steer(mind, prompt, (_field, aid) => Number(aid)) : {}),
  'karama-purchase'(mind, prompt) {
    const price = openFrame(mind, Auction).bid;
    const payable = mind.view.prompts.some(({ type, barred }) => (type === 'pay' || type === 'pass') && !barred);
    return !payable || (mind.plansAhead && price >= 5) ? steer(mind, prompt, () => 0) : undefined;
  },
  'revive-leader': reviveLeader,
  ghola: freeReturn(5),
  'karama-revive': freeReturn(3),
  'free-revival': (mind, prompt) =>
    steer(mind, prompt, (field, value) =>
      field === 'leader' ? (value === NONE ? 3.5 : leaderStrength(mind, String(value))) : Number(value),
    ),
  'fund-revival': fundRevival,
  'grant-revival': (mind) => (sizeOf(mind.table.players[sideOf(mind, mind.seat)[1]].tanks) > 0 ? {} : undefined),
  gift: (mind) =>
    mind.table.phase === 'revival' && spendable(mind.own) > 24 ? { spice: spendable(mind.own) - 18 } : undefined,
  'karama-swap'(mind, prompt) {
    const hands = paramsOf(prompt, swapForm);
    const junk = mind.own.hand.filter((card) => cardWorth(mind, card, []) < 2).length;
    const target = best(
      seatsIn(hands).filter((seat) => !isFriend(mind, seat)),
      (seat) => hands[seat],
    );
    return mind.plansAhead && target && junk >= 2 && hands[target] >= 3
      ? { target, cards: mostTaken(mind, hands[target]) }
      : undefined;
  },
  'give-back': (mind, prompt) =>
    steer(mind, prompt, (_field, card) => -cardWorth(mind, String(card), without(mind.own.hand, [String(card)]))),
};
