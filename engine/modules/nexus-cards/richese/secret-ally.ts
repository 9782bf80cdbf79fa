import { RESERVES, reservesOf, sizeOf } from '../../../board/index.ts';
import { RICHESE } from '../../../factions/richese/sheet.ts';
import { hasEffect, openIf, setEffect, type Part } from '../../../kernel/index.ts';
import { isDueToShip, PricedForces } from '../../../phases/index.ts';
import { defineNexusOffer } from '../deck/index.ts';

const CLAIM = 'nexus-richese.secret-ally';
const FIVE_FOR_ONE = 'nexus-five-for-one';
const MOST = 5;

/**
 * The holder's own rate then applies to that one force.
 * @rule nexus-richese.secret-ally
 */
const payForOne: Part = PricedForces.on((scene, { seat, from }, forces) =>
  from === RESERVES && forces <= MOST && hasEffect(scene, FIVE_FOR_ONE, seat) ? 1 : forces,
);

const borrowField: Part = defineNexusOffer({
  card: RICHESE,
  panel: 'secret-ally',
  form: { type: 'nexus-richese-secret-ally', label: `Secret Ally: ship up to ${MOST} as 1`, claim: CLAIM },
  timing: 'timely',
  params: (game, seat) => openIf(isDueToShip(game, seat) && sizeOf(reservesOf(game, seat)) > 0),
  run(game, seat) {
    setEffect(game, FIVE_FOR_ONE, seat, 'mover');
    game.say(seat, CLAIM, `may ship up to ${MOST} forces from reserves for the price of 1.`);
  },
});

export const richeseSecretAlly: Part[] = [payForOne, borrowField];
