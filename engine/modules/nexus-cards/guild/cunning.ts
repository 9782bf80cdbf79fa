import { HajrPlayed } from '../../../cards/specials/hajr.ts';
import { GUILD } from '../../../factions/guild/sheet.ts';
import { defineEffect, endScope, openIf, type EffectDef, type Game, type Part } from '../../../kernel/index.ts';
import { Mover } from '../../../phases/index.ts';
import { defineNexusOffer } from '../deck/index.ts';
import { guildCardEvents } from './events.ts';

const CLAIM = 'nexus-guild.cunning';
const SecondShipment: EffectDef = defineEffect('second-shipment', 'mover');

/**
 * A move that Hajr has already bought is kept, and any other is given up.
 * @rule nexus-guild.cunning-no-move
 */
function movesKept(game: Game, moves: number): number {
  return HajrPlayed.has(game, GUILD) ? Math.min(moves, 1) : 0;
}

/** @rule nexus-guild.cunning */
function shipAgain(game: Game): void {
  const mover = game.within(Mover);
  mover.moves = movesKept(game, mover.moves);
  mover.mayShip = true;
  // What a Karama did to the first shipment does not reach the second.
  endScope(game, 'mover');
  // It is still a turn under way, which cannot be put off.
  SecondShipment.set(game, GUILD);
  game.tell(GUILD, guildCardEvents.secondShipmentGranted());
}

const offerShipment: Part = defineNexusOffer({
  card: GUILD,
  panel: 'cunning',
  form: {
    type: 'nexus-guild-cunning',
    label: 'Cunning: ship again',
    claim: CLAIM,
    summary: () => 'Move first: after this, only Hajr gives a move.',
  },
  timing: 'timely',
  during: [Mover],
  /** @rule nexus-guild.cunning */
  params(game, seat) {
    const mover = game.top(Mover);
    return openIf(mover?.seat === seat && !mover.mayShip);
  },
  run: shipAgain,
});

export const guildCunning: Part[] = [SecondShipment, offerShipment];
