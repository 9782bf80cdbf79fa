import type { Pack } from '../../kernel/index.ts';
import { SANDTROUT, sandtrout } from './sandtrout.ts';

export const sandtroutPack: Pack = { id: SANDTROUT, name: 'Sandtrout', kind: 'module', parts: sandtrout };
