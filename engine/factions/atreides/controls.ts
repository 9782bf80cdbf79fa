import { controlsFor, namedOptions, type PackControls } from '../../board/controls.ts';
import { notebook } from './auction-peek.ts';
import { battleLosses } from './kwisatz-haderach.ts';

export const controls: PackControls = {
  title: 'Atreides',
  expectable: [[battleLosses, 'Forces lost in battle']],
  slices: [
    controlsFor(battleLosses, () => [{ label: 'Lost in battle', count: { min: 0 } }]),
    controlsFor(notebook, ({ rules, own, seat: reader, value }) =>
      rules.seats
        .filter((seat) => seat !== reader && own[seat].hand.length > 0)
        .map((seat) => ({
          label: `Saw ${rules.name(seat)} buy`,
          path: [seat],
          none: 'Nothing',
          choice: namedOptions(rules, own[seat].hand),
          picked: value.find((note) => note.seat === seat)?.card,
          edits: (card) => [[[], [...value.filter((note) => note.seat !== seat), ...(card ? [{ seat, card }] : [])]]],
        })),
    ),
  ],
};
