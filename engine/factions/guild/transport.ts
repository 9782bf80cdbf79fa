import * as z from 'zod';
import { allyOf, RESERVES } from '../../board/index.ts';
import { definePower, denyPower, isDenied, withDenial, type Part, type Power, type Scene } from '../../kernel/index.ts';
import { MayTransport, ShipmentPowers, transportOf, type Transport } from '../../phases/index.ts';
import { guildEvents } from './events.ts';
import { GUILD } from './sheet.ts';

const transport: Power<null> = definePower({
  id: 'guild.shipment-kinds',
  schema: z.null(),
  /** @rule karama.guild-transport */
  deny: (game, use) => denyPower(game, use, guildEvents.transportDenied(), 'mover'),
});

/**
 * @rule guild.shipment-kinds
 * @rule guild.ally
 * @rule homeworld.guild-ally
 */
function isEntitled(scene: Scene, { seat, from, to }: Transport): boolean {
  return seat === GUILD || (allyOf(scene, seat) === GUILD && from === 'board' && to === 'board');
}

/**
 * @rule guild.shipment-kinds
 * @rule karama.guild-transport
 */
const mayCarry: Part = MayTransport.on(
  (scene, kind, may) => may || (isEntitled(scene, kind) && !isDenied(scene, transport)),
);

/**
 * No window opens on a route that would be open without this power.
 * @rule karama.guild-transport
 */
const declareTransport: Part = ShipmentPowers.on((scene, shipment) => {
  if (shipment.from === RESERVES || MayTransport.apply(withDenial(scene, transport), transportOf(shipment), false))
    return undefined;
  return transport.use(GUILD, `lift forces from ${scene.rules.name(shipment.from)}`, null);
});

export const guildTransport: Part[] = [transport, mayCarry, declareTransport];
