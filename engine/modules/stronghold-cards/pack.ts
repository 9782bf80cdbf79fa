import type { Pack } from '../../kernel/index.ts';

export const strongholdCardsPack: Pack = {
  id: 'stronghold-cards',
  name: 'Stronghold Cards',
  kind: 'module',
  parts: [],
};
