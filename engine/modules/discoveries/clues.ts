import { cluesOf, lostCard, type Clues } from '../../board/clues.ts';
import type { discoveryEvents } from './events.ts';

export const clues: Clues = cluesOf<typeof discoveryEvents>('discoveries', { discarded: lostCard });
