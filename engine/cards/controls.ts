import type { PackControls } from '../board/controls.ts';
import { SpecialUsed } from './karama/special.ts';

export const controls: PackControls = {
  title: 'Cards',
  slices: [],
  effects: [{ id: SpecialUsed.id, label: 'Has used its special Karama', until: 'game', ofSeat: true }],
};
