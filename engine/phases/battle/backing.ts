import { pay, spendable, sum, type TerritoryId } from '../../board/index.ts';
import { defineModifier, defineTrigger, type Game, type Seat, type Sight, type Trigger } from '../../kernel/index.ts';
import { battleEvents } from './events.ts';
import type { Plan } from './plan.ts';

/** Somebody who pays for a side's forces, up to some spice. */
export interface Backer {
  /** Null for the bank. */
  payer: Seat | null;
  spice: number;
}

/** Who pays a side's support before it pays any itself, in order. It must not change once plans are being made. */
export const Backers = defineModifier<TerritoryId, Backer[], Sight>('battle', 'Backers').inStages('bank', 'ally');
/** Fires for each share of a side's support. The pack that offered a backer takes its spice, and says so. */
export const AfterSupportPaid: Trigger<Backer & { seat: Seat }> = defineTrigger('battle', 'AfterSupportPaid');

function backing(sight: Sight, land: TerritoryId): number {
  return sum(Backers.apply(sight, land, []).map(({ spice }) => spice));
}

/** The most support that a plan could have. */
export function supportFunds(sight: Sight, land: TerritoryId): number {
  return spendable(sight.own) + backing(sight, land);
}

/** The part of a plan's support that comes from its own purse. */
export function ownSupport(sight: Sight, land: TerritoryId, support: number): number {
  return Math.max(0, support - backing(sight, land));
}

/** All that a plan takes from its own purse. */
export function ownOutlay(sight: Sight, land: TerritoryId, { support, stake = 0 }: Plan): number {
  return ownSupport(sight, land, support) + stake;
}

/**
 * Returns what the side still owes.
 * @rule choam.alliance.support
 */
function chargeBackers(game: Game, seat: Seat, land: TerritoryId, support: number): number {
  let owed = support;
  for (const { payer, spice: limit } of Backers.apply(game.sight(seat), land, [])) {
    const spice = Math.min(owed, limit);
    owed -= spice;
    if (spice > 0) AfterSupportPaid.fire(game, { seat, payer, spice });
  }
  return owed;
}

/** @rule battle.support-payment */
export function settleSupport(game: Game, seat: Seat, land: TerritoryId, support: number): void {
  const owed = chargeBackers(game, seat, land, support);
  if (owed === 0) return;
  pay(game, seat, owed);
  game.tell(seat, battleEvents.supportPaid({ spice: owed }));
  AfterSupportPaid.fire(game, { seat, payer: seat, spice: owed });
}
