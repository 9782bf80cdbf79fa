import * as z from 'zod';
import { defineSpecialOption, specialReady, specialUnused, spendSpecial } from '../../cards/karama/special.ts';
import { openIf, seatSchema, type FrameDef, type Game, type Part, type Seated } from '../../kernel/index.ts';
import { describeShipment, isOffPlanet, Shipment, AfterShipmentDeclared } from '../../phases/index.ts';
import { guildEvents } from './events.ts';
import { GUILD } from './sheet.ts';

interface Interception extends Seated {
  /** The declared shipment, in words. */
  cargo: string;
}

/**
 * @rule guild.special-karama
 * @rule q.stopped-shipment
 */
function stop(game: Game, { seat }: Interception): void {
  const shipment = game.within(Shipment);
  spendSpecial(game, seat, 'guild.special-karama');
  shipment.stopped = true;
  game.tell(seat, guildEvents.shipmentStopped({ shipper: shipment.seat }));
}

const Intercept: FrameDef<Interception> = defineSpecialOption({
  kind: 'stop-shipment',
  schema: z.strictObject({ seat: seatSchema, cargo: z.string() }),
  title: (_scene, { cargo }) => `${cargo}. The Guild may spend a Karama to stop it.`,
  stands: (scene) => specialUnused(scene, GUILD),
  form: { type: 'karama-stop', label: 'Karama: stop this shipment', claim: 'guild.special-karama' },
  params: (game) => openIf(specialReady(game, GUILD)),
  run: stop,
});

/**
 * A card or token may ship forces in another phase, where the Guild has no say.
 * @rule guild.special-karama
 * @rule q.ambassador-guild-hooks
 */
const offerStop: Part = AfterShipmentDeclared.on((game, shipment) => {
  if (game.table.phase !== 'shipment' || shipment.seat === GUILD || !isOffPlanet(game, shipment)) return;
  game.push(Intercept, {
    seat: GUILD,
    cargo: `${game.name(shipment.seat)} would ship ${describeShipment(game, shipment)}`,
  });
});

export const stopShipment: Part[] = [Intercept, offerStop];
