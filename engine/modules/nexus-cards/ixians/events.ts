import { defineEvents, event } from '../../../kernel/index.ts';

export const ixiansCardEvents = defineEvents('nexus-cards-ixians', {
  suboidsStrengthened: event(
    'nexus-ixian.cunning',
    ({ until }: { until: 'turn' | 'battle' }) => `had Suboids at full strength for this ${until}.`,
  ),
});
