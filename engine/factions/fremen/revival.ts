import { allyOf, Errands, sideOf } from '../../board/index.ts';
import {
  attempt,
  awaitAgain,
  defineEffect,
  defineOffer,
  definePower,
  denyPower,
  illegal,
  isDenied,
  openIf,
  seatSchema,
  type EffectDef,
  type Part,
  type Power,
  type Seat,
} from '../../kernel/index.ts';
import { BuyingBan, FreeRevivals, RevivalPhase } from '../../phases/index.ts';
import { fremenEvents } from './events.ts';
import { atFremenRate } from './free-rate.ts';
import { FREMEN } from './sheet.ts';

const Granted: EffectDef = defineEffect('free-revivals-granted', 'phase');

/** @rule fremen.no-paid-revival */
const nothingBought: Part = BuyingBan.on(
  (_scene, seat, ban) => (seat === FREMEN ? illegal('fremen.no-paid-revival', 'The Fremen cannot buy revivals.') : ban),
  'set',
);

const grant: Power<Seat> = definePower({
  id: 'fremen.ally-revival',
  schema: seatSchema,
  resolve(game, { data: ally }) {
    Granted.set(game, ally);
    awaitAgain(game, game.within(RevivalPhase), [ally]);
    game.tell(FREMEN, fremenEvents.revivalsGranted({ ally }));
  },
  /** @rule karama.fremen-ally-revival */
  deny: (game, use) => denyPower(game, use, fremenEvents.grantDenied(), 'phase'),
});

/** @rule fremen.ally-revival */
const threeFree: Part = FreeRevivals.on(
  (scene, seat, free) => (Granted.has(scene, seat) ? atFremenRate(free) : free),
  'grant',
);

export const fremenRevival: Part[] = [
  Granted,
  nothingBought,
  grant,
  threeFree,
  defineOffer({
    form: { type: 'grant-revival', label: 'Give ally 3 free revivals', claim: 'fremen.ally-revival' },
    timing: 'timely',
    seat: FREMEN,
    during: [RevivalPhase],
    params(game, seat) {
      const ally = allyOf(game, seat);
      return openIf(ally && !Granted.has(game, ally) && !isDenied(game, grant));
    },
    run(game, seat) {
      const [, ally] = sideOf(game, seat);
      attempt(game, grant.use(seat, `give ${game.name(ally)} 3 free revivals`, ally));
    },
  }),
  Errands.add({ kind: 'revival', has: (scene, seat) => seat === FREMEN && allyOf(scene, seat) !== null }),
];
