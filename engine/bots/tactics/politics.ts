import { allianceRefusal, allyOf, fieldedStacks, lostAlly, otherSeats, sizeOf, totalOf } from '../../board/index.ts';
import { KARAMA } from '../../cards/karama/card.ts';
import { answerForm } from '../../cards/truthtrance/answers.ts';
import { Attempt, paramsOf, shown, type Seat, type Use } from '../../kernel/index.ts';
import {
  allyForm,
  frontsOf,
  goalOf,
  lastTurn,
  planForm,
  strongholdsOf,
  victoryCount,
  type Proposal,
} from '../../phases/index.ts';
import { winsStalemate } from '../appraisal.ts';
import { prospectsOf } from '../holdings.ts';
import { best, isFriend, never, openFrame, steer, type Mind, type Tactic, type Tactics } from '../mind.ts';
import { fightsForStronghold } from './battle.ts';

function standing(mind: Mind, seat: Seat): number {
  const held = strongholdsOf(mind, [seat]).length * 10;
  const army = sizeOf(totalOf(fieldedStacks(mind, seat)));
  return held + army * 0.3 + (winsStalemate(mind, seat) && mind.table.turn > lastTurn(mind) - 4 ? 10 : 0);
}

/** Whether two seats already hold enough between them to win as allies. */
function wouldWinWith(mind: Mind, seat: Seat): boolean {
  const pair = [mind.seat, seat];
  return victoryCount(mind, pair) >= goalOf(mind, pair).strongholds;
}

/** On the scale of a seat's prospects. */
const COURTING = {
  /** A pair that already holds enough to win, and each stronghold that the partner brings. */
  winning: 40,
  stronghold: 4,
  /** An offer in hand, over one that may be refused. */
  offered: 3,
  /** The least that a partner must be worth, plus a share of its own prospects, plus so much for each stronghold that it holds. */
  least: 10,
  pride: 0.3,
  held: 3,
  /** By how much a free seat must be better than its ally. */
  fickle: 15,
  /** By how much an ally may fall short before it is better to be alone. */
  loyal: 10,
};

/** What an alliance with a seat is worth, over staying alone. */
function matchWith(mind: Mind, seat: Seat): number {
  const raise = goalOf(mind, [mind.seat, seat]).strongholds - goalOf(mind, [mind.seat]).strongholds;
  const held = (each: Seat): number => strongholdsOf(mind, [each]).length;
  const alone = COURTING.least + COURTING.pride * prospectsOf(mind, mind.seat) + COURTING.held * held(mind.seat);
  return (
    prospectsOf(mind, seat) +
    COURTING.stronghold * held(seat) +
    (wouldWinWith(mind, seat) ? COURTING.winning : 0) -
    raise * alone
  );
}

function freeSeats(mind: Mind): Seat[] {
  return otherSeats(mind, mind.seat).filter((seat) => !allyOf(mind, seat) && !allianceRefusal(mind, mind.seat, seat));
}

/** Asks the free seats in order of their worth, until one that has asked it is as good as any that is left. */
function court(mind: Mind, proposals: readonly Proposal[]): Seat | undefined {
  const stands = (from: Seat, to: Seat): boolean =>
    proposals.some((each) => each.open && each.from === from && each.to === to);
  const open = freeSeats(mind).filter((seat) => !stands(mind.seat, seat) && matchWith(mind, seat) > 0);
  return best(open, (seat) => matchWith(mind, seat) + (stands(seat, mind.seat) ? COURTING.offered : 0));
}

/** Accepts the best offer, or makes one. A seat one stronghold from winning alone stays alone, unless the pair would win. */
const ally: Tactic = (mind, prompt) => {
  const proposals = paramsOf(prompt, allyForm);
  if (mind.calculates) {
    const partner = court(mind, proposals);
    return partner && { with: partner };
  }
  const held = strongholdsOf(mind, [mind.seat]).length;
  // An ally may raise the goal, and should bring that many strongholds.
  const raise = (seat: Seat): number =>
    goalOf(mind, [mind.seat, seat]).strongholds - goalOf(mind, [mind.seat]).strongholds;
  const suits = (seat: Seat): boolean =>
    !allyOf(mind, seat) && (!mind.weighsOdds || held < 2 || strongholdsOf(mind, [seat]).length >= raise(seat));
  const partners = otherSeats(mind, mind.seat).filter(suits);
  const suitors = partners.filter((seat) =>
    proposals.some(({ from, to, open }) => open && from === seat && to === mind.seat),
  );
  const asked = proposals.some(({ from, open }) => open && from === mind.seat);
  const partner = best(suitors.length > 0 || asked ? suitors : partners, (seat) => standing(mind, seat));
  return partner === undefined ? undefined : { with: partner };
};

/** Leaves an ally, once in a Nexus, for a much better one, or if it is better off alone. */
const leave: Tactic = (mind) => {
  const { ally: partner, alliedOn } = mind.table.players[mind.seat];
  if (!mind.calculates || partner === null || alliedOn === mind.table.turn || lostAlly(mind, mind.seat))
    return undefined;
  const better = Math.max(-COURTING.loyal, ...freeSeats(mind).map((seat) => matchWith(mind, seat) - COURTING.fickle));
  return better > matchWith(mind, partner) ? {} : undefined;
};

/** What cancelling a declared power would be worth. */
function spite(mind: Mind, { power, owner, data }: Use): number {
  if (isFriend(mind, owner) || power === 'bg.worthless-karama') return 0;
  if (power === 'harkonnen.ally' && data === mind.seat) return 10;
  if (power === 'duke.moritani-acquisition')
    return frontsOf(mind, mind.seat).some(({ opponent }) => opponent === owner) ? 5 : 0;
  if (power === 'harkonnen.capture') return data === mind.seat ? 4 : 0;
  if (mind.table.phase === 'battle') return fightsForStronghold(mind) && power !== 'atreides.kh-use' ? 6 : 0;
  return power === 'emperor.auction-income' || power === 'guild.income' ? Number(data) / 2 : 0;
}

const karama: Tactic = (mind, prompt) => {
  // It judges a power as it is declared, and does not think again while plans are made.
  if (!shown(mind.view, Attempt)) return undefined;
  const use = best(
    openFrame(mind, Attempt).uses.filter(({ cancelled }) => !cancelled),
    (each) => spite(mind, each),
  );
  if (!use || spite(mind, use) < (mind.plansAhead ? 4 : 6)) return undefined;
  return steer(mind, prompt, (field, value) => Number(field === 'power' ? value === use.power : value !== KARAMA));
};

/** Before planning a battle, makes the opponent commit for or against poison. */
const truthtrance: Tactic = (mind) => {
  const plan = mind.view.prompts.find(({ type }) => type === planForm.type);
  if (!plan || !mind.plansAhead) return undefined;
  return { target: paramsOf(plan, planForm).opponent, topic: 'plays', value: 'poison-weapon' };
};

const ARMS: readonly unknown[] = ['projectile-weapon', 'poison-weapon', 'projectile-defense', 'poison-defense'];

/** Promising nothing leaves the most plans open. Where it must promise, it keeps the use of a card that it holds. */
const answer: Tactic = (mind, prompt) => {
  const { conditions } = paramsOf(prompt, answerForm).query;
  const keeps = mind.calculates && conditions.some(({ topic, value }) => topic === 'plays' && ARMS.includes(value));
  const verdicts = keeps ? ['no', 'yes', 'unknown'] : ['yes', 'no', 'unknown'];
  return steer(mind, prompt, (_field, verdict) => verdicts.indexOf(String(verdict)));
};

export const politicsTactics: Tactics = {
  ally,
  karama,
  truthtrance,
  answer,
  'break-alliance': leave,
  'call-time': never,
  confer: never,
};
