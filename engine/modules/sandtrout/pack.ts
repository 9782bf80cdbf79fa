import type { Pack } from '../../kernel/index.ts';

export const sandtroutPack: Pack = { id: 'sandtrout', name: 'Sandtrout', kind: 'module', parts: [] };
