import * as z from 'zod';
import { FORCES_PER_FACTION, sizeOf } from '../../../board/index.ts';
import {
  definePower,
  denyPower,
  isDenied,
  type Part,
  type Power,
  type Scene,
  type Seat,
} from '../../../kernel/index.ts';
import { ForcePrice, RevivalLimit, RevivalPowers } from '../../../phases/index.ts';
import { CHOAM } from '../sheet.ts';
import { revivalEvents } from './events.ts';

const PRICE = 1;

const bargain: Power<null> = definePower({
  id: 'choam.revival',
  schema: z.null(),
  /** @rule choam.karama.revival */
  deny: (game, use) => denyPower(game, use, revivalEvents.bargainDenied(), 'phase'),
});

/**
 * @rule choam.revival
 * @rule choam.karama.revival
 */
function applies(scene: Scene, seat: Seat): boolean {
  return seat === CHOAM && !isDenied(scene, bargain);
}

/** @rule choam.revival */
const oneEach: Part = ForcePrice.on((scene, { seat, payer }, price) =>
  payer === 'self' && applies(scene, seat) ? PRICE : price,
);

/**
 * @rule choam.revival
 * @rule recruits.unlimited
 */
const noLimit: Part = RevivalLimit.on((scene, seat, limit) => (applies(scene, seat) ? FORCES_PER_FACTION : limit));

/** @rule choam.karama.revival */
const checkpoint: Part = RevivalPowers.on((scene, { seat, bought }) =>
  applies(scene, seat) && sizeOf(bought) > 0
    ? bargain.use(CHOAM, `revive any number of forces at ${PRICE} spice each`, null)
    : undefined,
);

export const cheapForces: Part[] = [bargain, oneEach, noLimit, checkpoint];
