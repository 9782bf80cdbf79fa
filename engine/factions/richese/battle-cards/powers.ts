import type { PartGroup } from '../../../kernel/index.ts';
import { battleCardEvents } from './events.ts';
import { keeping } from './keeping.ts';
import { mirror } from './mirror.ts';
import { portableSnooper } from './portable-snooper.ts';
import { residualPoison } from './residual-poison.ts';
import { stoneBurner } from './stone-burner.ts';

export const richeseBattleCards: PartGroup = {
  parts: [battleCardEvents, keeping, ...mirror, ...stoneBurner, ...portableSnooper, ...residualPoison],
};
