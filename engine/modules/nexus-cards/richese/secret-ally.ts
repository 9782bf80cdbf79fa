import { RESERVES, reservesOf, sizeOf } from '../../../board/index.ts';
import { RICHESE } from '../../../factions/richese/sheet.ts';
import { defineEffect, defineRuling, openIf, type EffectDef, type Part, type Ruling } from '../../../kernel/index.ts';
import { isDueToShip, Mover, PricedForces } from '../../../phases/index.ts';
import { defineNexusOffer } from '../deck/index.ts';
import { richeseCardEvents } from './events.ts';

const CLAIM = 'nexus-richese.secret-ally';
const FiveForOne: EffectDef = defineEffect('nexus-five-for-one', 'mover');
const MOST = 5;

export const richesePrinting: Ruling<'shipment' | 'replacement'> = defineRuling({
  id: 'nexus-richese-printing',
  claim: 'q.nexus-richese-printing',
  question: 'Which Secret Ally does the Richese Nexus card have?',
  readings: { shipment: 'Five forces ship as one.', replacement: 'That of the Ixian card.' },
  default: () => 'shipment',
  table: { without: 'richese' },
});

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
  during: [Mover],
  /** @rule q.nexus-richese-printing */
  params: (game, seat) =>
    openIf(richesePrinting.in(game) === 'shipment' && isDueToShip(game, seat) && sizeOf(reservesOf(game, seat)) > 0),
  run(game, seat) {
    FiveForOne.set(game, seat);
    game.tell(seat, richeseCardEvents.cheapShipmentGranted({ most: MOST }));
  },
});

export const richeseSecretAlly: Part[] = [richesePrinting, FiveForOne, payForOne, borrowField];
