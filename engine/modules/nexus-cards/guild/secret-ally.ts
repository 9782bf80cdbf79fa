import { homesOf, isWorld } from '../../../board/index.ts';
import { GUILD } from '../../../factions/guild/sheet.ts';
import { atGuildRate } from '../../../factions/guild/tariff.ts';
import {
  defineRuling,
  hasEffect,
  openIf,
  setEffect,
  type Part,
  type Ruling,
  type Scene,
} from '../../../kernel/index.ts';
import { isDueToShip, MayTransport, ShipmentFare, type Transport } from '../../../phases/index.ts';
import { defineNexusOffer } from '../deck/index.ts';

const CLAIM = 'nexus-guild.secret-ally';
const PASSAGE = 'nexus-guild-passage';

const homecoming: Ruling<'allowed' | 'barred'> = defineRuling({
  id: 'nexus-ship-home',
  claim: 'q.nexus-guild-home',
  question: "With Homeworlds, may the Guild Nexus card ship forces from Arrakis to its holder's own world?",
  readings: {
    allowed: 'Yes: that is a return to reserves.',
    barred: 'No: only the Guild ships from Arrakis to a world.',
  },
  default: () => 'allowed',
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
  (scene, transport, may) => may || (hasEffect(scene, PASSAGE, transport.seat) && isLent(scene, transport)),
);

/**
 * The fare cites no faction's power, so no window opens on it.
 * @rule nexus-guild.secret-ally
 */
const rate: Part = ShipmentFare.on(
  (scene, { route }, fare) => (hasEffect(scene, PASSAGE, route.seat) ? atGuildRate(fare, CLAIM) : fare),
  'power',
);

const borrowPassage: Part = defineNexusOffer({
  card: GUILD,
  panel: 'secret-ally',
  form: { type: 'nexus-guild-secret-ally', label: 'Secret Ally: ship as the Guild does', claim: CLAIM },
  timing: 'timely',
  params: (game, seat) => openIf(isDueToShip(game, seat)),
  run(game, seat) {
    setEffect(game, PASSAGE, seat, 'mover');
    game.say(seat, CLAIM, 'may ship at half price, across the planet or back to reserves.');
  },
});

export const guildSecretAlly: Part[] = [homecoming, routes, rate, borrowPassage];
