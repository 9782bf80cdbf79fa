import * as z from 'zod';
import { gain, AfterIncome, stormOrder, sum } from '../../../board/index.ts';
import {
  addToTally,
  attempt,
  definePower,
  defineRuling,
  denyUse,
  setTally,
  tally,
  type Game,
  type Part,
  type Power,
  type Ruling,
  type Scene,
} from '../../../kernel/index.ts';
import { sidesOf, AfterSupportPaid, type BattleData } from '../../../phases/index.ts';
import { CHOAM } from '../sheet.ts';
import { afterResult } from './result.ts';

/** What has been paid for a side's forces, of which CHOAM has a share. */
const PAID = 'support-paid';

/** CHOAM's half of that, kept longer: a battle with no winner has closed by the time it is paid. */
const SHARE = 'support-share';

function noteShares(game: Game): void {
  for (const seat of game.rules.seats) {
    const share = Math.floor(tally(game, PAID, seat) / 2);
    if (share !== tally(game, SHARE, seat)) setTally(game, SHARE, seat, 'phase', share);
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
    game.say(CHOAM, 'choam.forces-income', `received ${spice} of the spice paid for forces.`);
    for (const payer of stormOrder(game)) {
      const share = tally(game, SHARE, payer);
      if (share > 0) AfterIncome.fire(game, { seat: CHOAM, payer, spice: share, cause: 'support' });
    }
  },
  /** @rule choam.karama.forces-income */
  deny: (game, use) => denyUse(game, use, 'choam.karama.forces-income', `saw its ${use.data} spice go to the bank.`),
});

/**
 * @rule choam.forces-income.own
 * @rule choam.forces-income.arrakeen
 */
const countPayment: Part = AfterSupportPaid.on((game, { seat, payer, spice }) => {
  if ((payer ?? seat) !== CHOAM) addToTally(game, PAID, seat, 'battle', spice);
});

/**
 * @rule choam.forces-income
 * @rule q.choam-income-rounding
 */
function shareOf(scene: Scene, battle: BattleData): number {
  const payments = sidesOf(battle).map((seat) => tally(scene, PAID, seat));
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

export const forcesIncome: Part[] = [rounding, income, countPayment, ...afterResult('income', collect)];
