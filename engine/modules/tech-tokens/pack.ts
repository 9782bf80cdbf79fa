import type { Pack } from '../../kernel/index.ts';

export const techTokensPack: Pack = { id: 'tech-tokens', name: 'Tech Tokens', kind: 'module', parts: [] };
