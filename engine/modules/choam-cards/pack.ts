import type { Pack } from '../../kernel/index.ts';

export const choamCardsPack: Pack = {
  id: 'choam-cards',
  name: 'CHOAM and Richese Treachery cards',
  kind: 'module',
  parts: [],
};
