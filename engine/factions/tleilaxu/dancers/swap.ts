import * as z from 'zod';
import { Errands } from '../../../board/index.ts';
import type { LeaderId } from '../../../board/index.ts';
import {
  attempt,
  choice,
  defineEffect,
  defineOffer,
  definePower,
  denyPower,
  openIf,
  type EffectDef,
  type Part,
  type Power,
} from '../../../kernel/index.ts';
import { MentatPhase } from '../../../phases/index.ts';
import { TLEILAXU } from '../sheet.ts';
import { dancerEvents } from './events.ts';
import { hiddenDancers, redraw } from './stock.ts';

const Swapped: EffectDef = defineEffect('dancer-swapped', 'phase');

const swap: Power<LeaderId> = definePower({
  id: 'tleilaxu.dancers.swap',
  schema: z.string(),
  loadProblem: (game, { data }) =>
    hiddenDancers(game.sight(TLEILAXU)).includes(data) ? undefined : 'that is no unrevealed Face Dancer',
  /** @rule tleilaxu.dancers.swap */
  resolve(game, { data: leader }) {
    game.tell(TLEILAXU, dancerEvents.swapped());
    redraw(game, [leader], 1, 'tleilaxu.dancers.swap');
  },
  /** @rule tleilaxu.karama.swap */
  deny: (game, use) => denyPower(game, use, dancerEvents.swapDenied()),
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
  during: [MentatPhase],
  /** @rule tleilaxu.dancers.swap */
  params: (game, seat) =>
    openIf(
      seat === TLEILAXU &&
        game.top(MentatPhase, 'pause') &&
        !Swapped.has(game) &&
        hiddenDancers(game.sight(seat)).length > 0,
    ),
  /**
   * The one try is spent even if it is cancelled.
   * @rule tleilaxu.dancers.swap
   * @rule tleilaxu.karama.swap
   */
  run(game, seat, leader) {
    Swapped.set(game, null);
    attempt(game, swap.use(seat, 'swap a Face Dancer', leader));
  },
});

export const swapping: Part[] = [
  Swapped,
  swap,
  swapOffer,
  Errands.add({ kind: 'mentat', has: (_scene, seat) => seat === TLEILAXU }),
];
