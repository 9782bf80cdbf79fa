import * as z from 'zod';
import { allyOf, sideOf, type LeaderId } from '../../../board/index.ts';
import {
  awaitAgain,
  defineEffect,
  defineOffer,
  definePower,
  defineRuling,
  denyPower,
  isDenied,
  openIf,
  type EffectDef,
  type Message,
  type Part,
  type Power,
  type Ruling,
  type Scene,
  type Seat,
} from '../../../kernel/index.ts';
import { RevivalPhase, RevivalPowers, RevivalPrice } from '../../../phases/index.ts';
import { TLEILAXU } from '../sheet.ts';
import { revivalEvents } from './events.ts';

const Granted: EffectDef = defineEffect('half-price-granted', 'phase');

const zoalPrice: Ruling<'three' | 'halved'> = defineRuling({
  id: 'zoal-price',
  claim: 'q.zoal-price',
  question: 'What do the Tleilaxu pay to revive Zoal?',
  readings: { three: '3, always.', halved: 'Half of 3, so 2.' },
  default: () => 'three',
});

/** @rule tleilaxu.karama.discount */
function defineDiscount(id: string, loss: Message): Power<null> {
  return definePower({
    id,
    schema: z.null(),
    deny: (game, use) => denyPower(game, use, loss, 'phase'),
  });
}

const ownDiscount: Power<null> = defineDiscount('tleilaxu.revival.half-price', revivalEvents.ownDiscountDenied());
const allyDiscount: Power<null> = defineDiscount('tleilaxu.alliance', revivalEvents.allyDiscountDenied());

/**
 * @rule tleilaxu.zoal.revival
 * @rule q.zoal-price
 */
function hasFixedPrice(scene: Scene, leader: LeaderId | null): boolean {
  return leader === 'zoal' && zoalPrice.in(scene) === 'three';
}

/**
 * @rule tleilaxu.revival.half-price
 * @rule tleilaxu.alliance
 * @rule tleilaxu.karama.discount
 * @rule tleilaxu.zoal.revival
 */
function discountFor(scene: Scene, seat: Seat, leader: LeaderId | null): Power<null> | undefined {
  if (seat !== TLEILAXU && !Granted.has(scene, seat)) return undefined;
  const discount = seat === TLEILAXU ? ownDiscount : allyDiscount;
  return isDenied(scene, discount) || hasFixedPrice(scene, leader) ? undefined : discount;
}

/**
 * @rule tleilaxu.revival.half-price
 * @rule tleilaxu.alliance.rounding
 * @rule duke.revival-discount
 */
const halve: Part = RevivalPrice.on((scene, { seat, leader }, price) =>
  discountFor(scene, seat, leader) ? Math.ceil(price / 2) : price,
);

/**
 * A price that the Tleilaxu named is not halved, so has no discount to cancel.
 * @rule tleilaxu.karama.discount
 */
const checkpoint: Part = RevivalPowers.on((scene, { seat, leader, cost, cause }) => {
  if (cost === 0 || cause === 'early-sale') return undefined;
  const intent = seat === TLEILAXU ? 'revive at half price' : `let ${scene.rules.name(seat)} revive at half price`;
  return discountFor(scene, seat, leader)?.use(TLEILAXU, intent, null);
});

/** @rule tleilaxu.alliance */
const grant: Part = defineOffer({
  form: { type: 'grant-discount', label: 'Let ally revive at half price', claim: 'tleilaxu.alliance' },
  timing: 'timely',
  seat: TLEILAXU,
  during: [RevivalPhase],
  params(game, seat) {
    const ally = allyOf(game, seat);
    return openIf(ally && !Granted.has(game, ally));
  },
  run(game, seat) {
    const [, ally] = sideOf(game, seat);
    Granted.set(game, ally);
    awaitAgain(game, game.within(RevivalPhase), [ally]);
    game.tell(seat, revivalEvents.discountOffered({ ally }));
  },
});

export const halfPrice: Part[] = [Granted, zoalPrice, ownDiscount, allyDiscount, halve, checkpoint, grant];
