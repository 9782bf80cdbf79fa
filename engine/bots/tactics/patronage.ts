import { allyOf, otherSeats, reservesOf, sideOf, sizeOf, spendable } from '../../board/index.ts';
import { EMPEROR } from '../../factions/emperor/sheet.ts';
import { FREMEN } from '../../factions/fremen/sheet.ts';
import { shown, type Seat } from '../../kernel/index.ts';
import { HasMoved, Mover } from '../../phases/index.ts';
import { hasIncome, shortfall, turnsLeft, winsStalemate } from '../appraisal.ts';
import { best, given, isFriend, type Mind, type Tactic, type Tactics } from '../mind.ts';

/** The spice that it keeps for one shipment at most, for an Advanced battle, and for a card. */
const KEPT = { fare: 10, battle: 5, card: 5 };
/** A bribe ships this many forces into a stronghold, and is paid only out of a purse of `purse` or more. */
const BRIBE = { spice: 4, purse: 24 };

/** What a bot still needs of its own spice this turn. */
function needs(mind: Mind): number {
  const { seat } = mind;
  const bidding = mind.table.phase === 'bidding';
  // What the ally pays for a card comes back to the Emperor.
  if (bidding && seat === EMPEROR) return KEPT.card;
  if (seat === FREMEN) return bidding ? KEPT.card : 0;
  const mover = shown(mind.view, Mover);
  const shipped = HasMoved.has(mind, seat) || (mover?.seat === seat && !mover.mayShip);
  const fare = shipped ? 0 : Math.min(KEPT.fare, sizeOf(reservesOf(mind, seat)));
  return fare + (mind.rules.advanced ? KEPT.battle : 0) + (bidding ? KEPT.card : 0);
}

/** The rest is put at the disposal of an ally that can still use it, and comes back if unspent. */
const aid: Tactic = (mind) => {
  if (HasMoved.has(mind, allyOf(mind, mind.seat) as Seat)) return undefined;
  const spice = spendable(mind.own) - needs(mind);
  return spice > 0 ? { spice } : undefined;
};

/** Whether a seat's side is about to win, by strongholds or by lasting. */
function isMenace(mind: Mind, seat: Seat): boolean {
  return (
    shortfall(mind, seat) <= 1 || (turnsLeft(mind) <= 3 && sideOf(mind, seat).some((each) => winsStalemate(mind, each)))
  );
}

/** Pays the fare of a poor third party, whose own interest is to attack the rival that is about to win. */
const bribe: Tactic = (mind) => {
  if (mind.table.phase !== 'revival' || spendable(mind.own) < BRIBE.purse) return undefined;
  const rivals = otherSeats(mind, mind.seat).filter((seat) => !isFriend(mind, seat));
  // A bribe is collected as the turn ends, which is too late on the last one. One a turn is enough.
  if (turnsLeft(mind) === 0 || rivals.some((seat) => mind.table.players[seat].bribes > 0)) return undefined;
  if (!rivals.some((seat) => isMenace(mind, seat))) return undefined;
  const troops = (seat: Seat): number => sizeOf(reservesOf(mind, seat));
  const needy = rivals.filter(
    (seat) =>
      seat !== FREMEN && !sideOf(mind, seat).some(hasIncome) && !isMenace(mind, seat) && troops(seat) >= BRIBE.spice,
  );
  const to = best(needy, troops);
  return to && { to, spice: BRIBE.spice };
};

export const patronageTactics: Tactics = { aid: given('calculates', aid), bribe: given('calculates', bribe) };
