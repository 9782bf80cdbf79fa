import type { Pack } from '../../kernel/index.ts';
import { sandtroutPresentation } from './presentation.ts';
import { SANDTROUT, sandtrout } from './sandtrout.ts';

export const sandtroutPack: Pack = {
  id: SANDTROUT,
  name: 'Sandtrout',
  kind: 'module',
  presentation: sandtroutPresentation,
  parts: sandtrout,
};
