import * as z from 'zod';
import {
  allyOf,
  distinct,
  fieldedStacks,
  lift,
  returnToReserves,
  stacksIn,
  territoryOf,
  uncover,
  type TerritoryId,
} from '../../../board/index.ts';
import { isShared } from '../../../factions/ecaz/occupy.ts';
import { ECAZ } from '../../../factions/ecaz/sheet.ts';
import {
  choice,
  defineRuling,
  type Game,
  type Part,
  type Ruling,
  type Scene,
  type Seat,
} from '../../../kernel/index.ts';
import { AfterPhaseAnnounced } from '../../../phases/index.ts';
import { defineNexusWindow, type NexusWindow } from '../deck/index.ts';
import { ecazCardEvents } from './events.ts';

const CLAIM = 'nexus-ecaz.betrayal';
const TYPE = 'nexus-ecaz-betrayal';

const whoLeaves: Ruling<'ally' | 'ecaz'> = defineRuling({
  id: 'nexus-ecaz-betrayal',
  claim: 'q.nexus-ecaz-betrayal',
  question: "Whose forces does the Ecaz Nexus card's Betrayal send home?",
  readings: { ally: "The ally's.", ecaz: "Ecaz's own." },
  default: () => 'ally',
});

function sharedLands(scene: Scene): TerritoryId[] {
  return distinct(fieldedStacks(scene, ECAZ).map(({ at }) => territoryOf(at))).filter((land) => isShared(scene, land));
}

/** @rule q.nexus-ecaz-betrayal */
function leaver(scene: Scene): Seat {
  return whoLeaves.in(scene) === 'ally' ? (allyOf(scene, ECAZ) as Seat) : ECAZ;
}

/** @rule nexus-ecaz.betrayal */
function sendHome(game: Game, land: TerritoryId): void {
  const seat = leaver(game);
  for (const { at } of stacksIn(game, land, seat)) uncover(game, seat, at, CLAIM);
  const group = lift(
    game,
    seat,
    stacksIn(game, land, seat).map((stack) => ({ ...stack })),
  );
  returnToReserves(game, seat, group);
  game.tell(seat, ecazCardEvents.sentHome({ seat, group, land }));
}

/** @rule nexus-ecaz.betrayal */
const Rift: NexusWindow<null> = defineNexusWindow({
  card: ECAZ,
  panel: 'betrayal',
  kind: TYPE,
  schema: z.null(),
  title: () => 'The Ecaz Nexus card may part Ecaz and its ally in one territory.',
  asks: (scene) => sharedLands(scene).length > 0,
  form: {
    type: TYPE,
    label: 'Betrayal: part Ecaz and its ally',
    claim: CLAIM,
    fields: (sight) =>
      choice({
        name: 'territory',
        label: 'In',
        claim: CLAIM,
        of: 'territory',
        values: sharedLands(sight),
        outside: 'Ecaz and its ally do not both occupy that territory.',
      }),
  },
  run: (game, _about, _seat, land: TerritoryId) => sendHome(game, land),
});

/** @rule nexus-ecaz.betrayal */
const beforeShipment: Part = AfterPhaseAnnounced.on((game, phase) => {
  if (phase === 'shipment') Rift.open(game, null);
});

export const rift: Part[] = [whoLeaves, Rift, beforeShipment];
