import type { Pack } from '../../kernel/index.ts';
import { ecazCardEvents } from './events.ts';
import { harass } from './harass.ts';
import { ecazCardsPresentation } from './presentation.ts';
import { recruits } from './recruits.ts';
import { reinforcements } from './reinforcements.ts';

/** @rule ecaz-cards.module */
export const ecazCardsPack: Pack = {
  id: 'ecaz-cards',
  name: 'Ecaz and Moritani Treachery cards',
  kind: 'module',
  presentation: ecazCardsPresentation,
  parts: [ecazCardEvents, ...recruits, ...reinforcements, ...harass],
};
