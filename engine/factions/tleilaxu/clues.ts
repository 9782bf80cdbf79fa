import { cluesOf, drewTraitor, type Clues } from '../../board/clues.ts';
import type { dancerEvents } from './dancers/events.ts';

export const clues: Clues = cluesOf<typeof dancerEvents>('tleilaxu-dancers', {
  dealt: drewTraitor,
  drawn: (memory, { leaders }) => memory.unheld(leaders, 'Once your Face Dancer'),
  revealed: (memory, { leader }, by) => memory.traitors(by).has([leader], 'Revealed as a Face Dancer', true),
  renewed(memory, _data, by) {
    memory.traitors(by).hasOnly([], '');
    memory.traitors(by).draws();
  },
  swapped(memory, _data, by) {
    memory.traitors(by).mayLose();
    memory.traitors(by).draws();
  },
});
