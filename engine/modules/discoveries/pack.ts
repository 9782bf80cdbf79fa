import { joinGroups, type Pack } from '../../kernel/index.ts';
import { discoveryEvents } from './events.ts';
import { discoveryLocations } from './locations/powers.ts';
import { discoveriesPresentation } from './presentation.ts';
import { discoverySpiceCards } from './spice-cards/powers.ts';
import { discoveryTokens } from './tokens/powers.ts';

export const discoveriesPack: Pack = {
  id: 'discoveries',
  name: 'Discoveries',
  kind: 'module',
  uses: ['ecaz', 'fremen', 'guild'],
  presentation: discoveriesPresentation,
  ...joinGroups({ parts: [discoveryEvents] }, discoverySpiceCards, discoveryTokens, discoveryLocations),
};
