import * as z from 'zod';
import {
  countSchema,
  gain,
  AfterIncome,
  AfterPricePaid,
  BeforeRevival,
  stormOrder,
  type Fee,
} from '../../../board/index.ts';
import {
  defineEffect,
  defineSlice,
  defineTally,
  defineTask,
  seatSchema,
  type EffectDef,
  type FrameDef,
  type Game,
  type Part,
  type Slice,
  type Tally,
} from '../../../kernel/index.ts';
import { AfterBattle, BeforeVictoryCheck, BeforeLanding, AfterSupportPaid } from '../../../phases/index.ts';
import { standingHolder } from '../deck/skilled.ts';
import { tradeEvents } from './events.ts';

const Used: EffectDef = defineEffect('banker-used', 'phase');
/** What a seat has paid for forces in this battle, less any share that a faction has collected. */
const Support: Tally = defineTally('support-banked', 'battle');
const LEAST_PAYMENT = 4;
const COMMISSION = 1;

/** The spice that waits in front of each shield for the Mentat Pause. */
export const commissions: Slice<Record<string, number>> = defineSlice({
  id: 'banker-spice',
  zone: 'table',
  schema: z.record(seatSchema, countSchema),
  initial: () => ({}),
});

/** @rule skills.spice-banker.standing */
function earn(game: Game, { payer, spice }: Fee): void {
  const seat = standingHolder(game, 'spice-banker');
  if (!seat || seat === payer || spice < LEAST_PAYMENT || Used.has(game)) return;
  const waiting = commissions.get(game.table);
  waiting[seat] = (waiting[seat] ?? 0) + COMMISSION;
  Used.set(game, null);
  game.tell(seat, tradeEvents.commissionEarned({ spice: COMMISSION, payer }));
}

/** A price waits here, behind any power that would collect it, until it is known how much the bank keeps. */
const Deposit: FrameDef<Fee> = defineTask(
  'bank-deposit',
  z.strictObject({ payer: seatSchema, spice: countSchema }),
  earn,
);

/** @rule skills.spice-banker.standing */
function deposit(game: Game, { payer, spice }: Fee): void {
  if (spice >= LEAST_PAYMENT) game.push(Deposit, { payer, spice });
}

/** @rule skills.spice-banker.standing */
const deductIncome: Part = AfterIncome.on((game, { payer, spice }) => {
  const pending = game.all(Deposit).findLast((each) => each.payer === payer);
  if (pending) pending.spice = Math.max(0, pending.spice - spice);
  else if (Support.of(game, payer) >= spice) Support.set(game, payer, Support.of(game, payer) - spice);
});

/** @rule skills.spice-banker.revival */
const watchRevivals: Part = BeforeRevival.on((game, account) => {
  deposit(game, account);
}, 'bank');

/** @rule skills.spice-banker.standing */
const watchSupport: Part[] = [
  AfterSupportPaid.on((game, { payer, spice }) => {
    if (payer !== null) Support.add(game, payer, spice);
  }),
  AfterBattle.on((game) => {
    // A Banker who is hidden now would be shown again by the time that the deposits are judged.
    if (!standingHolder(game, 'spice-banker')) return;
    for (const payer of stormOrder(game)) deposit(game, { payer, spice: Support.of(game, payer) });
  }, 'terms'),
];

/**
 * It goes to the faction that earned it, whatever has become of the leader.
 * @rule skills.spice-banker.standing
 * @rule q.banker-escrow
 */
const collect: Part = BeforeVictoryCheck.on((game) => {
  const waiting = commissions.get(game.table);
  for (const seat of game.rules.seats.filter((each) => each in waiting)) {
    gain(game, seat, waiting[seat]);
    game.tell(seat, tradeEvents.commissionCollected({ spice: waiting[seat] }));
  }
  commissions.set(game.table, {});
}, 'upkeep');

export const spiceBanker: Part[] = [
  Used,
  Support,
  commissions,
  Deposit,
  AfterPricePaid.on(deposit),
  BeforeLanding.on((game, { seat, cost }) => deposit(game, { payer: seat, spice: cost })),
  watchRevivals,
  ...watchSupport,
  deductIncome,
  collect,
];
