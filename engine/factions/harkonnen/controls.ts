import { type PackControls } from '../../board/controls.ts';
import { HARKONNEN } from './sheet.ts';

export const controls: PackControls = { title: 'Harkonnen', seat: { seat: HARKONNEN, captives: true }, slices: [] };
