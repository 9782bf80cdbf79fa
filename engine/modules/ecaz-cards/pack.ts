import type { Pack } from '../../kernel/index.ts';
import { harass } from './harass.ts';
import { recruits } from './recruits.ts';
import { reinforcements } from './reinforcements.ts';

/** @rule ecaz-cards.module */
export const ecazCardsPack: Pack = {
  id: 'ecaz-cards',
  name: 'Ecaz and Moritani Treachery cards',
  kind: 'module',
  parts: [...recruits, ...reinforcements, ...harass],
};
