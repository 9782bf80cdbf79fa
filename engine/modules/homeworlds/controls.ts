import { controlsFor, seatChoice, type PackControls } from '../../board/controls.ts';
import { without } from '../../board/index.ts';
import { occupiers, worldsInPlay } from './worlds.ts';

export const controls: PackControls = {
  title: 'Homeworlds',
  hint: 'To put forces on a Homeworld, choose it in the Place menu. A faction’s own forces there are its reserves.',
  effects: [{ id: 'tupile-inspected', label: 'CHOAM has learnt its means by Tupile', until: 'game', ofSeat: true }],
  expectable: [[occupiers, 'Occupiers']],
  slices: [
    controlsFor(occupiers, (staged) =>
      worldsInPlay(staged).map(({ id, native }) => ({
        ...seatChoice(staged.rules, 'Occupied by', [id], without(staged.rules.seats, [native])),
        at: id,
      })),
    ),
  ],
};
