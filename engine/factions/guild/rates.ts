import * as z from 'zod';
import { RESERVES, sideOf } from '../../board/index.ts';
import {
  definePower,
  defineRuling,
  denyPower,
  isDenied,
  type Part,
  type Power,
  type Ruling,
  type Scene,
} from '../../kernel/index.ts';
import { describeShipment, ShipmentFare, ShipmentPowers, type Route } from '../../phases/index.ts';
import { guildEvents } from './events.ts';
import { GUILD } from './sheet.ts';
import { atGuildRate } from './tariff.ts';

const discount: Power<null> = definePower({
  id: 'guild.half-price',
  schema: z.null(),
  /** @rule karama.guild-rate */
  deny: (game, use) => denyPower(game, use, guildEvents.halfPriceDenied(), 'mover'),
});

const returnPrice: Ruling<'full-price-or-pass' | 'return-keeps-price'> = defineRuling({
  id: 'karama-return-price',
  claim: 'q.karama-unaffordable',
  question: "What does the Guild's return to reserves cost after a Karama?",
  readings: {
    'full-price-or-pass': '1 spice a force.',
    'return-keeps-price': 'It keeps its price, which no Karama can cancel.',
  },
  default: () => 'full-price-or-pass',
  presets: { 'treachery-online': 'return-keeps-price' },
});

/** @rule q.karama-unaffordable */
function keepsPrice(scene: Scene, { seat, to }: Route): boolean {
  return seat === GUILD && to === RESERVES && returnPrice.in(scene) === 'return-keeps-price';
}

/**
 * A return is priced as a shipment to a stronghold.
 * @rule guild.half-price
 * @rule guild.return-price
 * @rule guild.ally
 * @rule karama.guild-rate
 * @rule homeworld.invade-cost
 * @rule homeworld.from-dune-cost
 */
const halfFare: Part = ShipmentFare.on((scene, { route }, fare) => {
  if (keepsPrice(scene, route)) return atGuildRate(fare, 'guild.return-price');
  if (!sideOf(scene, GUILD).includes(route.seat) || isDenied(scene, discount)) return fare;
  const claim = route.seat !== GUILD ? 'guild.ally' : route.to === RESERVES ? 'guild.return-price' : 'guild.half-price';
  return { cause: 'guild-rate', ...atGuildRate(fare, claim) };
}, 'power');

export const guildRates: Part[] = [
  discount,
  returnPrice,
  halfFare,
  ShipmentPowers.on((scene, shipment) =>
    shipment.cause === 'guild-rate'
      ? discount.use(GUILD, `carry ${describeShipment(scene, shipment)} at half price`, null)
      : undefined,
  ),
];
