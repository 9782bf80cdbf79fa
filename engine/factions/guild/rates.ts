import * as z from 'zod';
import { RESERVES, sideOf } from '../../board/index.ts';
import { definePower, denyPower, isDenied, type Part, type Power } from '../../kernel/index.ts';
import { describeShipment, ShipmentFare, ShipmentPowers } from '../../phases/index.ts';
import { guildEvents } from './events.ts';
import { GUILD } from './sheet.ts';
import { atGuildRate } from './tariff.ts';

const discount: Power<null> = definePower({
  id: 'guild.half-price',
  schema: z.null(),
  /** @rule karama.guild-rate */
  deny: (game, use) => denyPower(game, use, guildEvents.halfPriceDenied(), 'mover'),
});

/**
 * A return is priced as a shipment to a stronghold.
 * @rule guild.half-price
 * @rule guild.return-price
 * @rule guild.ally
 * @rule karama.guild-rate
 */
const halfFare: Part = ShipmentFare.on((scene, { route }, fare) => {
  if (!sideOf(scene, GUILD).includes(route.seat) || isDenied(scene, discount)) return fare;
  const claim = route.seat !== GUILD ? 'guild.ally' : route.to === RESERVES ? 'guild.return-price' : 'guild.half-price';
  return { ...atGuildRate(fare, claim), cause: 'guild-rate' };
}, 'power');

export const guildRates: Part[] = [
  discount,
  halfFare,
  ShipmentPowers.on((scene, shipment) =>
    shipment.cause === 'guild-rate'
      ? discount.use(GUILD, `carry ${describeShipment(scene, shipment)} at half price`, null)
      : undefined,
  ),
];
