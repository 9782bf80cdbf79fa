import { isWorld, RESERVES } from '../../board/index.ts';
import { defineEffect, defineOffer, openIf, type EffectDef, type FrameDef, type Part } from '../../kernel/index.ts';
import { fullFare, Mover, ShipmentFare } from '../../phases/index.ts';
import { baseCardEvents } from '../events.ts';
import { defineKaramaUse, hasKarama, karamaField, karamaPlaySchema, type KaramaPlay } from './card.ts';

const KaramaRate: EffectDef = defineEffect('karama-rate', 'mover');

const GrantRate: FrameDef<KaramaPlay> = defineKaramaUse(
  'karama-shipment',
  'karama.shipment',
  karamaPlaySchema,
  (game) => {
    const { seat } = game.within(Mover);
    KaramaRate.set(game, seat);
    game.tell(seat, baseCardEvents.halfPrice());
  },
);

/**
 * @rule karama.shipment
 * @rule game.card-precedence
 */
const halfFare: Part = ShipmentFare.on((scene, { route, forces }, fare) => {
  if (route.to === RESERVES || isWorld(route.to) || !KaramaRate.has(scene, route.seat)) return fare;
  return { cost: Math.ceil(fullFare(route, forces) / 2), claim: 'karama.shipment', bankKeeps: true };
}, 'card');

export const karamaShipment: Part[] = [
  GrantRate,
  KaramaRate,
  halfFare,
  defineOffer({
    form: {
      type: 'karama-shipment',
      label: 'Karama: halve this shipment',
      claim: 'karama.shipment',
      fields: karamaField,
    },
    timing: 'timely',
    during: [Mover],
    params(game, seat) {
      const mover = game.top(Mover);
      return openIf(mover?.mayShip && !KaramaRate.has(game, mover.seat) && hasKarama(game.sight(seat)));
    },
    run: (game, seat, card) => game.push(GrantRate, { seat, card }),
  }),
];
