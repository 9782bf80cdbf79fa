import * as z from 'zod';
import { FrequentOffers, PHASE_NAMES, type Phase } from '../../../board/index.ts';
import {
  defineFrame,
  done,
  openIf,
  reply,
  waitingShape,
  windowStep,
  type FrameDef,
  type Game,
  type Part,
  type Waiting,
} from '../../../kernel/index.ts';
import { BeforeLastVictoryCheck, AfterPhase } from '../../../phases/index.ts';
import { CHOAM } from '../sheet.ts';
import { declareSale, sale, sellForm } from './sale.ts';
import { mayTrade, proposeTrade, tradeForm } from './trade.ts';

export const Market: FrameDef<Waiting> = defineFrame({
  kind: 'choam-market',
  schema: z.strictObject(waitingShape),
  loadProblem: ({ table }) => (table.phase === 'setup' ? 'CHOAM has no market during set-up' : undefined),
  steps: {
    open: windowStep('brief', {
      claim: 'choam.sale.window',
      title: (scene) =>
        `As ${PHASE_NAMES[scene.table.phase as Phase]} ends, CHOAM may sell cards${mayTrade(scene) ? ' or trade' : ''}.`,
      replies: [
        reply({ form: sellForm, run: (game, _market: Waiting, _seat, card) => declareSale(game, card) }),
        reply({
          form: tradeForm,
          params: (game) => openIf(mayTrade(game)),
          run: (game, _market: Waiting, _seat, card) => proposeTrade(game, card),
        }),
      ],
      close: () => done(),
    }),
  },
});

function openMarket(game: Game): void {
  game.push(Market, { waiting: [CHOAM] });
}

/**
 * It opens whatever CHOAM holds. The Mentat Pause has its market earlier, before the victory check.
 * @rule choam.sale.window
 * @rule cancel.duke-successor
 */
const afterEachPhase: Part = AfterPhase.on((game, phase) => {
  if (phase !== 'setup' && phase !== 'mentat') openMarket(game);
}, 'market');

const beforeSpending: Part = FrequentOffers.add({
  kind: Market.kind,
  seat: CHOAM,
  terms: 'CHOAM may sell and trade before Bidding, before Shipment and at the Mentat Pause, and at no other time.',
  isSpared: ({ table }) => !['charity', 'revival', 'mentat'].includes(table.phase),
});

export const market: Part[] = [sale, Market, afterEachPhase, BeforeLastVictoryCheck.on(openMarket), beforeSpending];
