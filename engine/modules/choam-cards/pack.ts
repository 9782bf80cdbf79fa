import type { Pack } from '../../kernel/index.ts';
import { artillery } from '../ix-cards/battle/artillery.ts';
import { poisonTooth } from '../ix-cards/battle/poison-tooth.ts';

/**
 * The parts are those of the Ixian deck, and so are in play once where both are used.
 * @rule e2.cards.weapons
 */
export const choamCardsPack: Pack = {
  id: 'choam-cards',
  name: 'CHOAM and Richese Treachery cards',
  kind: 'module',
  uses: ['ix-cards'],
  parts: [...poisonTooth, ...artillery],
};
