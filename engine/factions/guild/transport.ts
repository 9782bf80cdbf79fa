import * as z from 'zod';
import { allyOf } from '../../board/index.ts';
import { definePower, denyUse, isDenied, type Part, type Power } from '../../kernel/index.ts';
import { MayTransport, RESERVES, ShipmentPowers } from '../../phases/index.ts';
import { GUILD } from './sheet.ts';

const transport: Power<null> = definePower({
  id: 'guild.shipment-kinds',
  schema: z.null(),
  /** @rule karama.guild-transport */
  deny: (game, use) =>
    denyUse(game, use, 'karama.guild-transport', 'could carry nothing from the board for this shipment.', 'mover'),
});

/**
 * @rule guild.shipment-kinds
 * @rule guild.ally
 */
const mayCarry: Part = MayTransport.on((scene, { seat, toReserves }, may) => {
  const entitled = seat === GUILD || (allyOf(scene, seat) === GUILD && !toReserves);
  return may || (entitled && !isDenied(scene, transport));
});

export const guildTransport: Part[] = [
  transport,
  mayCarry,
  ShipmentPowers.on(({ rules }, { from }) =>
    from === RESERVES ? undefined : transport.use(GUILD, `lift forces from ${rules.name(from)}`, null),
  ),
];
