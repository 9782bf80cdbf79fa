import {
  allianceRefusal,
  allyOf,
  fieldedStacks,
  lostAlly,
  otherSeats,
  reservesOf,
  sizeOf,
  totalOf,
} from '../../board/index.ts';
import { KARAMA } from '../../cards/karama/card.ts';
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
import { turnsLeft, winsStalemate } from '../appraisal.ts';
import { best, isFriend, never, openFrame, steer, type Mind, type Tactic, type Tactics } from '../mind.ts';
import { fightsForStronghold } from './battle.ts';

function standing(mind: Mind, seat: Seat): number {
  const held = strongholdsOf(mind, [seat]).length * 10;
  const army = sizeOf(totalOf(fieldedStacks(mind, seat)));
  if (!mind.readsThreats)
    return held + army * 0.3 + (winsStalemate(mind, seat) && mind.table.turn > lastTurn(mind) - 4 ? 10 : 0);
  return held + army * 0.5 + sizeOf(reservesOf(mind, seat)) * 0.25 + (winsStalemate(mind, seat) ? mind.table.turn : 0);
}

/** Whether two seats already hold enough between them to win as allies. */
function wouldWinWith(mind: Mind, seat: Seat): boolean {
  const pair = [mind.seat, seat];
  return victoryCount(mind, pair) >= goalOf(mind, pair).strongholds;
}

/** A free seat with which it would hold enough to win. */
function winningPartner(mind: Mind): Seat | undefined {
  const partners = otherSeats(mind, mind.seat).filter(
    (seat) => !allyOf(mind, seat) && wouldWinWith(mind, seat) && !allianceRefusal(mind, mind.seat, seat),
  );
  return best(partners, (seat) => standing(mind, seat));
}

/** Such a partner is asked once, ahead of any suitor. */
function courted(mind: Mind, proposals: readonly Proposal[]): Seat | undefined {
  const partner = mind.readsThreats ? winningPartner(mind) : undefined;
  return proposals.some(({ from, to }) => from === mind.seat && to === partner) ? undefined : partner;
}

/** Accepts the best offer, or makes one. A seat one stronghold from winning alone stays alone, unless the pair would win. */
const ally: Tactic = (mind, prompt) => {
  const proposals = paramsOf(prompt, allyForm);
  const first = courted(mind, proposals);
  if (first) return { with: first };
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

/** Leaves an ally, once in a Nexus, for a pair that would win, or if it holds nothing. Late in the game, the Guild is kept for its stalemate. */
const leave: Tactic = (mind) => {
  const { ally: partner, alliedOn } = mind.table.players[mind.seat];
  if (!mind.readsThreats || partner === null || alliedOn === mind.table.turn || lostAlly(mind, mind.seat))
    return undefined;
  if (wouldWinWith(mind, partner) || (winsStalemate(mind, partner) && turnsLeft(mind) < 4)) return undefined;
  if (winningPartner(mind)) return {};
  const holds = (seat: Seat): boolean => strongholdsOf(mind, [seat]).length > 0;
  const hasBetter = otherSeats(mind, mind.seat).some((seat) => !allyOf(mind, seat) && holds(seat));
  return !holds(partner) && (hasBetter || strongholdsOf(mind, [mind.seat]).length >= 2) ? {} : undefined;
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

export const politicsTactics: Tactics = {
  ally,
  karama,
  truthtrance,
  // Promising nothing leaves the most plans open.
  answer: (mind, prompt) => steer(mind, prompt, (_field, verdict) => ['yes', 'no', 'unknown'].indexOf(String(verdict))),
  'break-alliance': leave,
  'call-time': never,
  confer: never,
};
