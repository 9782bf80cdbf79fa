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
  addToTally,
  defineSlice,
  defineTask,
  hasEffect,
  seatSchema,
  setEffect,
  setTally,
  tally,
  type FrameDef,
  type Game,
  type Part,
  type Slice,
} from '../../../kernel/index.ts';
import { AfterBattle, BeforeVictoryCheck, BeforeLanding, AfterSupportPaid } from '../../../phases/index.ts';
import { standingHolder } from '../deck/skilled.ts';

const CLAIM = 'skills.spice-banker.standing';
const USED = 'banker-used';
/** What a seat has paid for forces in this battle, less any share that a faction has collected. */
const SUPPORT = 'support-banked';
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
  if (!seat || seat === payer || spice < LEAST_PAYMENT || hasEffect(game, USED)) return;
  const waiting = commissions.get(game.table);
  waiting[seat] = (waiting[seat] ?? 0) + COMMISSION;
  setEffect(game, USED, null, 'phase');
  game.say(
    seat,
    CLAIM,
    `earned ${COMMISSION} spice on what ${game.name(payer)} paid the bank, to collect in the Mentat Pause.`,
  );
}

/** A price waits here, behind any power that would collect it, until it is known how much the bank keeps. */
const Deposit: FrameDef<Fee> = defineTask(
  'bank-deposit',
  z.strictObject({ payer: seatSchema, spice: countSchema }),
  earn,
);

function deposit(game: Game, { payer, spice }: Fee): void {
  if (spice >= LEAST_PAYMENT) game.push(Deposit, { payer, spice });
}

/** @rule skills.spice-banker.standing */
const deductIncome: Part = AfterIncome.on((game, { payer, spice }) => {
  const pending = game.all(Deposit).findLast((each) => each.payer === payer);
  if (pending) pending.spice = Math.max(0, pending.spice - spice);
  else if (tally(game, SUPPORT, payer) >= spice)
    setTally(game, SUPPORT, payer, 'battle', tally(game, SUPPORT, payer) - spice);
});

/** @rule skills.spice-banker.revival */
const watchRevivals: Part = BeforeRevival.on((game, account) => {
  deposit(game, account);
}, 'bank');

/** @rule skills.spice-banker.standing */
const watchSupport: Part[] = [
  AfterSupportPaid.on((game, { payer, spice }) => {
    if (payer !== null) addToTally(game, SUPPORT, payer, 'battle', spice);
  }),
  AfterBattle.on((game) => {
    // A Banker who is hidden now would be shown again by the time that the deposits are judged.
    if (!standingHolder(game, 'spice-banker')) return;
    for (const payer of stormOrder(game)) deposit(game, { payer, spice: tally(game, SUPPORT, payer) });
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
    game.say(seat, CLAIM, `collected ${waiting[seat]} spice that the Spice Banker had earned.`);
  }
  commissions.set(game.table, {});
}, 'upkeep');

export const spiceBanker: Part[] = [
  commissions,
  Deposit,
  AfterPricePaid.on(deposit),
  BeforeLanding.on((game, { seat, cost }) => deposit(game, { payer: seat, spice: cost })),
  watchRevivals,
  ...watchSupport,
  deductIncome,
  collect,
];
