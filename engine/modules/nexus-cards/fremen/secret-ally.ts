import * as z from 'zod';
import {
  BeforeHazard,
  ForceToll,
  pieceSchema,
  sizeOf,
  stackAt,
  territoryOf,
  type PieceId,
} from '../../../board/index.ts';
import { atFremenRate } from '../../../factions/fremen/free-rate.ts';
import { FREMEN } from '../../../factions/fremen/sheet.ts';
import {
  awaitAgain,
  defineEffect,
  defineRuling,
  openIf,
  type EffectDef,
  type Part,
  type Ruling,
  type Scene,
  type Seat,
} from '../../../kernel/index.ts';
import { FreeRevivals, RevivalPhase } from '../../../phases/index.ts';
import { defineNexusOffer, defineNexusWindow, type NexusWindow } from '../deck/index.ts';
import { fremenCardEvents } from './events.ts';

const WORM = 'nexus-fremen.secret-ally-worm';
const REVIVAL = 'nexus-fremen.secret-ally-revival';
const Safe: EffectDef = defineEffect('nexus-worm-safety', 'hazard');
const Granted: EffectDef = defineEffect('nexus-free-revivals', 'phase');

const Shelter: NexusWindow<PieceId[]> = defineNexusWindow({
  card: FREMEN,
  panel: 'secret-ally',
  kind: 'nexus-fremen-secret-ally-worm',
  schema: z.array(pieceSchema).min(1),
  title: ({ rules }, [at]) =>
    `A worm is about to feed in ${rules.name(territoryOf(at))}. A Nexus card may save its holder's forces.`,
  asks: (scene, places, seat) => places.some((at) => stackAt(scene, seat, at)),
  form: { type: 'nexus-fremen-secret-ally-worm', label: 'Secret Ally: survive this worm', claim: WORM },
  run: (game, _places, seat) => Safe.set(game, seat),
});

/** @rule nexus-fremen.secret-ally-worm */
const offerShelter: Part = BeforeHazard.on((game, { cause, places }) => {
  if (cause === 'worm') Shelter.open(game, places);
});

/** @rule nexus-fremen.secret-ally-worm */
const spareHolder: Part = ForceToll.on((scene, { stack }, toll) =>
  Safe.has(scene, stack.seat) ? { count: 0, claim: WORM } : toll,
);

type Stacking = 'base-rate' | 'fixed';

const stacking: Ruling<Stacking> = defineRuling({
  id: 'nexus-free-revivals',
  claim: 'q.nexus-fremen-revival',
  question: "Do Recruits and a low Homeworld add to the Fremen Nexus card's 3 free revivals?",
  readings: {
    'base-rate': 'Yes, as they do for an ally of the Fremen.',
    fixed: 'No: the holder has 3, or its own rate if that comes to more.',
  },
  default: () => 'base-rate',
  table: { without: 'fremen' },
});

/**
 * @rule nexus-fremen.secret-ally-revival
 * @rule q.nexus-fremen-revival
 */
function lentRate(scene: Scene, seat: Seat, free: number, reading: Stacking): number {
  return Granted.has(scene, seat) && stacking.in(scene) === reading ? atFremenRate(free) : free;
}

const borrowRevivals: Part = defineNexusOffer({
  card: FREMEN,
  panel: 'secret-ally',
  form: { type: 'nexus-fremen-secret-ally-revival', label: 'Secret Ally: 3 free revivals', claim: REVIVAL },
  timing: 'timely',
  during: [RevivalPhase],
  params: (game, seat) => openIf(sizeOf(game.table.players[seat].tanks) > 0),
  run(game, seat) {
    Granted.set(game, seat);
    awaitAgain(game, game.within(RevivalPhase), [seat]);
    game.tell(seat, fremenCardEvents.freeRevivalsGranted());
  },
});

export const fremenSecretAlly: Part[] = [
  Safe,
  Granted,
  Shelter,
  offerShelter,
  spareHolder,
  stacking,
  FreeRevivals.on((scene, seat, free) => lentRate(scene, seat, free, 'base-rate'), 'grant'),
  FreeRevivals.on((scene, seat, free) => lentRate(scene, seat, free, 'fixed'), 'floor'),
  borrowRevivals,
];
