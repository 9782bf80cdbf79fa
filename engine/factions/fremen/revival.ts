import { allyOf, sideOf } from '../../board/index.ts';
import {
  attempt,
  awaitAgain,
  defineOffer,
  definePower,
  denyUse,
  hasEffect,
  illegal,
  isDenied,
  openIf,
  seatSchema,
  setEffect,
  type Part,
  type Power,
  type Seat,
} from '../../kernel/index.ts';
import { BuyingBan, FreeRevivals, RevivalPhase } from '../../phases/index.ts';
import { atFremenRate } from './free-rate.ts';
import { FREMEN } from './sheet.ts';

const GRANTED = 'free-revivals-granted';

/** @rule fremen.no-paid-revival */
const nothingBought: Part = BuyingBan.on(
  (_scene, seat, ban) => (seat === FREMEN ? illegal('fremen.no-paid-revival', 'The Fremen cannot buy revivals.') : ban),
  'set',
);

const grant: Power<Seat> = definePower({
  id: 'fremen.ally-revival',
  schema: seatSchema,
  resolve(game, { data: ally }) {
    setEffect(game, GRANTED, ally, 'phase');
    awaitAgain(game, game.within(RevivalPhase), [ally]);
    game.say(FREMEN, 'fremen.ally-revival', `gave ${game.name(ally)} 3 free revivals.`);
  },
  /** @rule karama.fremen-ally-revival */
  deny: (game, use) =>
    denyUse(game, use, 'karama.fremen-ally-revival', 'may grant no free revivals this turn.', 'phase'),
});

/** @rule fremen.ally-revival */
const threeFree: Part = FreeRevivals.on(
  (scene, seat, free) => (hasEffect(scene, GRANTED, seat) ? atFremenRate(free) : free),
  'grant',
);

export const fremenRevival: Part[] = [
  nothingBought,
  grant,
  threeFree,
  defineOffer({
    form: { type: 'grant-revival', label: 'Give ally 3 free revivals', claim: 'fremen.ally-revival' },
    timing: 'timely',
    params(game, seat) {
      const ally = seat === FREMEN && game.top(RevivalPhase) ? allyOf(game, seat) : null;
      return openIf(ally && !hasEffect(game, GRANTED, ally) && !isDenied(game, grant));
    },
    run(game, seat) {
      const [, ally] = sideOf(game, seat);
      attempt(game, grant.use(seat, `give ${game.name(ally)} 3 free revivals`, ally));
    },
  }),
];
