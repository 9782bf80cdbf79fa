import * as z from 'zod';
import type { LeaderId } from '../../../board/index.ts';
import {
  attempt,
  choice,
  defineOffer,
  definePower,
  denyUse,
  hasEffect,
  openIf,
  setEffect,
  type Part,
  type Power,
} from '../../../kernel/index.ts';
import { MentatPhase } from '../../../phases/index.ts';
import { TLEILAXU } from '../sheet.ts';
import { hiddenDancers, redraw } from './stock.ts';

const SWAPPED = 'dancer-swapped';

const swap: Power<LeaderId> = definePower({
  id: 'tleilaxu.dancers.swap',
  schema: z.string(),
  loadProblem: (game, { data }) =>
    hiddenDancers(game.sight(TLEILAXU)).includes(data) ? undefined : 'that is no unrevealed Face Dancer',
  /** @rule tleilaxu.dancers.swap */
  resolve(game, { data: leader }) {
    game.say(TLEILAXU, 'tleilaxu.dancers.swap', 'shuffled a Face Dancer into the Traitor deck, and drew one.');
    redraw(game, [leader], 1, 'tleilaxu.dancers.swap');
  },
  /** @rule tleilaxu.karama.swap */
  deny: (game, use) => denyUse(game, use, 'tleilaxu.karama.swap', 'kept the same Face Dancers this turn.'),
});

const swapOffer: Part = defineOffer({
  form: {
    type: 'swap-dancer',
    label: 'Swap a Face Dancer',
    claim: 'tleilaxu.dancers.swap',
    fields: (sight) =>
      choice({
        name: 'leader',
        label: 'Face Dancer',
        claim: 'tleilaxu.dancers.swap',
        of: 'leader',
        values: hiddenDancers(sight),
      }),
  },
  timing: 'timely',
  /** @rule tleilaxu.dancers.swap */
  params: (game, seat) =>
    openIf(
      seat === TLEILAXU &&
        game.top(MentatPhase, 'pause') &&
        !hasEffect(game, SWAPPED) &&
        hiddenDancers(game.sight(seat)).length > 0,
    ),
  /**
   * The one try is spent even if it is cancelled.
   * @rule tleilaxu.dancers.swap
   * @rule tleilaxu.karama.swap
   */
  run(game, seat, leader) {
    setEffect(game, SWAPPED, null, 'phase');
    attempt(game, swap.use(seat, 'swap a Face Dancer', leader));
  },
});

export const swapping: Part[] = [swap, swapOffer];
