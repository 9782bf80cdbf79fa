import { RESERVES, reservesOf, sizeOf } from '../../../board/index.ts';
import { RICHESE } from '../../../factions/richese/sheet.ts';
import { defineEffect, openIf, type EffectDef, type Part } from '../../../kernel/index.ts';
import { isDueToShip, PricedForces } from '../../../phases/index.ts';
import { defineNexusOffer } from '../deck/index.ts';
import { richeseCardEvents } from './events.ts';

const CLAIM = 'nexus-richese.secret-ally';
const FiveForOne: EffectDef = defineEffect('nexus-five-for-one', 'mover');
const MOST = 5;

/**
 * The holder's own rate then applies to that one force.
 * @rule nexus-richese.secret-ally
 */
const payForOne: Part = PricedForces.on((scene, { seat, from }, forces) =>
  from === RESERVES && forces <= MOST && FiveForOne.has(scene, seat) ? 1 : forces,
);

const borrowField: Part = defineNexusOffer({
  card: RICHESE,
  panel: 'secret-ally',
  form: { type: 'nexus-richese-secret-ally', label: `Secret Ally: ship up to ${MOST} as 1`, claim: CLAIM },
  timing: 'timely',
  params: (game, seat) => openIf(isDueToShip(game, seat) && sizeOf(reservesOf(game, seat)) > 0),
  run(game, seat) {
    FiveForOne.set(game, seat);
    game.tell(seat, richeseCardEvents.cheapShipmentGranted({ most: MOST }));
  },
});

export const richeseSecretAlly: Part[] = [FiveForOne, payForOne, borrowField];
