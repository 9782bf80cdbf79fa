import { isWorld, RESERVES } from '../../board/index.ts';
import { defineOffer, hasEffect, openIf, setEffect, type FrameDef, type Part } from '../../kernel/index.ts';
import { fullFare, Mover, ShipmentFare } from '../../phases/index.ts';
import { defineKaramaUse, hasKarama, karamaField, karamaPlaySchema, type KaramaPlay } from './card.ts';

const RATE = 'karama-rate';

const GrantRate: FrameDef<KaramaPlay> = defineKaramaUse(
  'karama-shipment',
  'karama.shipment',
  karamaPlaySchema,
  (game) => {
    const { seat } = game.within(Mover);
    setEffect(game, RATE, seat, 'mover');
    game.say(seat, 'karama.shipment', 'may ship at half price.');
  },
);

/**
 * @rule karama.shipment
 * @rule game.card-precedence
 */
const halfFare: Part = ShipmentFare.on((scene, { route, forces }, fare) => {
  if (route.to === RESERVES || isWorld(route.to) || !hasEffect(scene, RATE, route.seat)) return fare;
  return { cost: Math.ceil(fullFare(route, forces) / 2), claim: 'karama.shipment', bankKeeps: true };
}, 'card');

export const karamaShipment: Part[] = [
  GrantRate,
  halfFare,
  defineOffer({
    form: {
      type: 'karama-shipment',
      label: 'Karama: halve this shipment',
      claim: 'karama.shipment',
      fields: karamaField,
    },
    timing: 'timely',
    params(game, seat) {
      const mover = game.top(Mover);
      return openIf(mover?.mayShip && !hasEffect(game, RATE, mover.seat) && hasKarama(game.sight(seat)));
    },
    run: (game, seat, card) => game.push(GrantRate, { seat, card }),
  }),
];
