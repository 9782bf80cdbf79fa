import * as z from 'zod';
import { MayRide, BeforeRide } from '../../../factions/fremen/riding.ts';
import { FREMEN } from '../../../factions/fremen/sheet.ts';
import { defineEffect, illegal, PowerBar, type EffectDef, type Part } from '../../../kernel/index.ts';
import { defineNexusCancel, defineNexusWindow, type NexusWindow } from '../deck/index.ts';
import { fremenCardEvents } from './events.ts';

const RIDE = 'nexus-fremen.betrayal-ride';
const MOVE = 'nexus-fremen.betrayal-move';
const NoRiding: EffectDef = defineEffect('nexus-no-riding', 'turn');
const NoStride: EffectDef = defineEffect('nexus-no-stride', 'phase');
const STRIDE = 'fremen.range';

const StopRides: NexusWindow<null> = defineNexusWindow({
  card: FREMEN,
  panel: 'betrayal',
  kind: 'nexus-fremen-betrayal-ride',
  schema: z.null(),
  title: () => 'The Fremen are about to have a worm to ride. A Nexus card may stop that.',
  form: { type: 'nexus-fremen-betrayal-ride', label: 'Betrayal: no worm rides this turn', claim: RIDE },
  /** @rule nexus-fremen.betrayal-ride */
  run(game) {
    NoRiding.set(game, FREMEN);
    game.tell(FREMEN, fremenCardEvents.ridesStopped());
  },
});

/** @rule nexus-fremen.betrayal-ride */
const grounded: Part = MayRide.on((scene, _query, may) => (NoRiding.has(scene, FREMEN) ? false : may));

const askBeforeRides: Part = BeforeRide.on((game) => {
  if (MayRide.apply(game, undefined, true)) StopRides.open(game, null);
});

const stopStride: Part = defineNexusCancel({
  card: FREMEN,
  form: { type: 'nexus-fremen-betrayal-move', label: 'Betrayal: no two-territory move', claim: MOVE },
  powers: [STRIDE],
  /** @rule nexus-fremen.betrayal-move */
  run(game) {
    NoStride.set(game, FREMEN);
    game.tell(FREMEN, fremenCardEvents.rangeLost());
  },
});

/** @rule nexus-fremen.betrayal-move */
const slowed: Part = PowerBar.on((scene, { power }) =>
  power === STRIDE && NoStride.has(scene, FREMEN)
    ? illegal(MOVE, 'The Fremen have lost their two-territory move for this turn.')
    : undefined,
);

export const fremenBetrayal: Part[] = [NoRiding, NoStride, StopRides, grounded, askBeforeRides, stopStride, slowed];
