import * as z from 'zod';
import { gain, AfterIncome, stormOrder, sum } from '../../../board/index.ts';
import {
  attempt,
  definePower,
  defineRuling,
  defineTally,
  denyPower,
  type Game,
  type Part,
  type Power,
  type Ruling,
  type Scene,
  type Tally,
} from '../../../kernel/index.ts';
import { sidesOf, AfterSupportPaid, type BattleData } from '../../../phases/index.ts';
import { CHOAM } from '../sheet.ts';
import { warEvents } from './events.ts';
import { afterResult } from './result.ts';

/** What has been paid for a side's forces, of which CHOAM has a share. */
const Paid: Tally = defineTally('support-paid', 'battle');

/** CHOAM's half of that, kept longer: a battle with no winner has closed by the time it is paid. */
const Share: Tally = defineTally('support-share', 'phase');

/** @rule q.bureaucrat-payments */
function noteShares(game: Game): void {
  for (const seat of game.rules.seats) {
    const share = Math.floor(Paid.of(game, seat) / 2);
    if (share !== Share.of(game, seat)) Share.set(game, seat, share);
  }
}

/**
 * Each side's share counts as a payment from that side to CHOAM.
 * @rule q.bureaucrat-payments
 */
function reportShares(game: Game): void {
  for (const payer of stormOrder(game)) {
    const share = Share.of(game, payer);
    if (share > 0) AfterIncome.fire(game, { seat: CHOAM, payer, spice: share, cause: 'support' });
  }
}

const rounding: Ruling<'each' | 'sum'> = defineRuling({
  id: 'choam-income-rounding',
  claim: 'q.choam-income-rounding',
  question: 'Is the spice paid for forces halved side by side, or all together?',
  readings: {
    each: "Each side's payment is halved and rounded down.",
    sum: 'The two payments are added, then halved and rounded down.',
  },
  default: () => 'each',
});

const income: Power<number> = definePower({
  id: 'choam.forces-income',
  schema: z.int().positive(),
  show: (spice) => spice,
  /** @rule choam.forces-income */
  resolve(game, { data: spice }) {
    gain(game, CHOAM, spice);
    game.tell(CHOAM, warEvents.income({ spice }));
    reportShares(game);
  },
  /** @rule choam.karama.forces-income */
  deny: (game, use) => denyPower(game, use, warEvents.incomeDenied({ spice: use.data })),
});

/**
 * @rule choam.forces-income.own
 * @rule choam.forces-income.arrakeen
 */
const countPayment: Part = AfterSupportPaid.on((game, { seat, payer, spice }) => {
  if ((payer ?? seat) !== CHOAM) Paid.add(game, seat, spice);
});

/**
 * @rule choam.forces-income
 * @rule q.choam-income-rounding
 */
function shareOf(scene: Scene, battle: BattleData): number {
  const payments = sidesOf(battle).map((seat) => Paid.of(scene, seat));
  const halved = rounding.in(scene) === 'each' ? payments : [sum(payments)];
  return sum(halved.map((spice) => Math.floor(spice / 2)));
}

/**
 * @rule choam.forces-income
 * @rule choam.forces-income.traitor
 * @rule battle.aftermath-order
 */
function collect(game: Game, battle: BattleData): void {
  const spice = shareOf(game, battle);
  noteShares(game);
  if (spice > 0 && battle.betrayed.length === 0)
    attempt(game, income.use(CHOAM, `collect ${spice} of the spice paid for forces`, spice));
}

export const forcesIncome: Part[] = [Paid, Share, rounding, income, countPayment, ...afterResult('income', collect)];
