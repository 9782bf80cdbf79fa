import { defineEvents, event } from '../../../kernel/index.ts';

export const fremenCardEvents = defineEvents('nexus-cards-fremen', {
  ridesStopped: event('nexus-fremen.betrayal-ride', () => 'could ride no worm this turn.'),
  rangeLost: event('nexus-fremen.betrayal-move', () => 'lost the two-territory move for this turn.'),
  farRideGranted: event(
    'nexus-fremen.cunning',
    () => 'may ride that worm from any desert territory, once the Nexus is over.',
  ),
  freeRevivalsGranted: event('nexus-fremen.secret-ally-revival', () => 'had 3 free revivals this turn.'),
});
