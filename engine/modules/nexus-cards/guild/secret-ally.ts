import { homesOf, isWorld } from '../../../board/index.ts';
import { GUILD } from '../../../factions/guild/sheet.ts';
import { atGuildRate } from '../../../factions/guild/tariff.ts';
import {
  defineEffect,
  defineRuling,
  openIf,
  type EffectDef,
  type Part,
  type Ruling,
  type Scene,
} from '../../../kernel/index.ts';
import { isDueToShip, MayTransport, Mover, ShipmentFare, type Transport } from '../../../phases/index.ts';
import { defineNexusOffer } from '../deck/index.ts';
import { guildCardEvents } from './events.ts';

const CLAIM = 'nexus-guild.secret-ally';
const Passage: EffectDef = defineEffect('nexus-guild-passage', 'mover');

const homecoming: Ruling<'allowed' | 'barred'> = defineRuling({
  id: 'nexus-ship-home',
  claim: 'q.nexus-guild-home',
  question: "With Homeworlds, may the Guild Nexus card ship forces from Arrakis to its holder's own world?",
  readings: {
    allowed: 'Yes: that is a return to reserves.',
    barred: 'No: only the Guild ships from Arrakis to a world.',
  },
  default: () => 'allowed',
  table: { without: 'guild' },
});

/**
 * @rule nexus-guild.secret-ally
 * @rule q.nexus-guild-home
 */
function isLent(scene: Scene, { seat, from, to }: Transport): boolean {
  if (from === 'world' || to === 'world') return false;
  return to === 'board' || !isWorld(homesOf(scene, seat)[0]) || homecoming.in(scene) === 'allowed';
}

const routes: Part = MayTransport.on(
  (scene, transport, may) => may || (Passage.has(scene, transport.seat) && isLent(scene, transport)),
);

/**
 * The fare cites no faction's power, so no window opens on it.
 * @rule nexus-guild.secret-ally
 */
const rate: Part = ShipmentFare.on(
  (scene, { route }, fare) => (Passage.has(scene, route.seat) ? atGuildRate(fare, CLAIM) : fare),
  'power',
);

const borrowPassage: Part = defineNexusOffer({
  card: GUILD,
  panel: 'secret-ally',
  form: { type: 'nexus-guild-secret-ally', label: 'Secret Ally: ship as the Guild does', claim: CLAIM },
  timing: 'timely',
  during: [Mover],
  params: (game, seat) => openIf(isDueToShip(game, seat)),
  run(game, seat) {
    Passage.set(game, seat);
    game.tell(seat, guildCardEvents.passageGranted());
  },
});

export const guildSecretAlly: Part[] = [Passage, homecoming, routes, rate, borrowPassage];
