import * as z from 'zod';
import { MayRide, BeforeRide } from '../../../factions/fremen/riding.ts';
import { FREMEN } from '../../../factions/fremen/sheet.ts';
import { hasEffect, illegal, PowerBar, setEffect, type Part } from '../../../kernel/index.ts';
import { defineNexusCancel, defineNexusWindow, type NexusWindow } from '../deck/index.ts';

const RIDE = 'nexus-fremen.betrayal-ride';
const MOVE = 'nexus-fremen.betrayal-move';
const NO_RIDING = 'nexus-no-riding';
const NO_STRIDE = 'nexus-no-stride';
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
    setEffect(game, NO_RIDING, FREMEN, 'turn');
    game.say(FREMEN, RIDE, 'could ride no worm this turn.');
  },
});

/** @rule nexus-fremen.betrayal-ride */
const grounded: Part = MayRide.on((scene, _query, may) => (hasEffect(scene, NO_RIDING, FREMEN) ? false : may));

const askBeforeRides: Part = BeforeRide.on((game) => {
  if (MayRide.apply(game, undefined, true)) StopRides.open(game, null);
});

const stopStride: Part = defineNexusCancel({
  card: FREMEN,
  form: { type: 'nexus-fremen-betrayal-move', label: 'Betrayal: no two-territory move', claim: MOVE },
  powers: [STRIDE],
  /** @rule nexus-fremen.betrayal-move */
  run(game) {
    setEffect(game, NO_STRIDE, FREMEN, 'phase');
    game.say(FREMEN, MOVE, 'lost the two-territory move for this turn.');
  },
});

/** @rule nexus-fremen.betrayal-move */
const slowed: Part = PowerBar.on((scene, { power }) =>
  power === STRIDE && hasEffect(scene, NO_STRIDE, FREMEN)
    ? illegal(MOVE, 'The Fremen have lost their two-territory move for this turn.')
    : undefined,
);

export const fremenBetrayal: Part[] = [StopRides, grounded, askBeforeRides, stopStride, slowed];
