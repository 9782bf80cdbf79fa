import * as z from 'zod';
import { CardPauses } from '../../board/index.ts';
import { defineSpecialOption, specialReady, specialUnused, spendSpecial } from '../../cards/karama/special.ts';
import {
  choice,
  defineEffect,
  defineRuling,
  illegal,
  openIf,
  seatedSchema,
  seatSchema,
  type EffectDef,
  type Form,
  type FrameDef,
  type Game,
  type Part,
  type Ruling,
  type Seat,
  type Seated,
} from '../../kernel/index.ts';
import {
  BeforeMover,
  describeShipment,
  HasReservesOffPlanet,
  isOffPlanet,
  Shipment,
  ShipmentBar,
  ShipmentPhase,
  AfterShipmentDeclared,
} from '../../phases/index.ts';
import { guildEvents } from './events.ts';
import { GUILD } from './sheet.ts';

const moment: Ruling<'when-declared' | 'beforehand'> = defineRuling({
  id: 'stopped-shipment',
  claim: 'q.stopped-shipment',
  question: "When does the Guild's special Karama stop a shipment?",
  readings: {
    'when-declared': 'Once it is declared. The shipment is spent, and the move remains.',
    beforehand: 'The Guild names a player beforehand, who may still cross-ship.',
  },
  default: () => 'when-declared',
  presets: { 'treachery-online': 'beforehand' },
});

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
  if (moment.in(game) !== 'when-declared') return;
  if (game.table.phase !== 'shipment' || shipment.seat === GUILD || !isOffPlanet(game, shipment)) return;
  game.push(Intercept, {
    seat: GUILD,
    cargo: `${game.name(shipment.seat)} would ship ${describeShipment(game, shipment)}`,
  });
});

const Embargoed: EffectDef = defineEffect('embargoed', 'phase');

/** The other players who have yet to go, and would ship from off the planet. */
function shippersToCome(game: Game): Seat[] {
  return game
    .within(ShipmentPhase)
    .queue.filter((seat) => seat !== GUILD && HasReservesOffPlanet.apply(game, seat, true));
}

export const embargoForm: Form<Seat[], Seat> = {
  type: 'karama-embargo',
  label: 'Karama: forbid a shipment',
  claim: 'guild.special-karama',
  fields: (_sight, values) =>
    choice({ name: 'target', label: 'Whose', claim: 'guild.special-karama', of: 'faction', values }),
};

const Embargo: FrameDef<Seated> = defineSpecialOption({
  kind: 'embargo',
  schema: seatedSchema,
  title: () => 'The Guild may spend a Karama to stop a player shipping from off the planet.',
  stands: (scene) => specialUnused(scene, GUILD),
  form: embargoForm,
  params: (game) => (specialReady(game, GUILD) ? shippersToCome(game) : undefined),
  /** @rule q.stopped-shipment */
  run(game, { seat }, shipper) {
    spendSpecial(game, seat, 'guild.special-karama');
    Embargoed.set(game, shipper);
    game.tell(seat, guildEvents.shipmentStopped({ shipper }));
  },
});

const offerEmbargo: Part = BeforeMover.on((game) => {
  if (moment.in(game) === 'beforehand' && shippersToCome(game).length > 0) game.push(Embargo, { seat: GUILD });
});

/** @rule q.stopped-shipment */
const keepEmbargo: Part = ShipmentBar.on((scene, route) =>
  Embargoed.has(scene, route.seat) && isOffPlanet(scene, route)
    ? illegal('guild.special-karama', 'The Guild has stopped this shipment from off the planet.')
    : undefined,
);

export const stopShipment: Part[] = [
  moment,
  Intercept,
  offerStop,
  Embargoed,
  Embargo,
  offerEmbargo,
  keepEmbargo,
  CardPauses.add(
    { kind: Intercept.kind, card: 'karama', seat: GUILD },
    { kind: Embargo.kind, card: 'karama', seat: GUILD },
  ),
];
