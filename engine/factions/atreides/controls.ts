import { controlsFor, namedOptions, type PackControls } from '../../board/controls.ts';
import { notebook } from './auction-peek.ts';
import { battleLosses } from './kwisatz-haderach.ts';
import { nextBlow } from './spice-peek.ts';

export const controls: PackControls = {
  title: 'Atreides',
  expectable: [[battleLosses, 'Forces lost in battle']],
  slices: [
    controlsFor(battleLosses, () => [
      { label: 'Lost in battle', hint: 'Forces lost so far, towards the Kwisatz Haderach.', count: { min: 0 } },
    ]),
    controlsFor(notebook, ({ rules, own, seat: reader, value }) =>
      rules.seats
        .filter((seat) => seat !== reader)
        .map((seat) => ({
          label: `Saw ${rules.name(seat)} buy`,
          path: [seat],
          rare: true,
          list: namedOptions(rules, own[seat].hand),
          listed: value.flatMap((note) => (note.seat === seat ? note.card : [])),
          listEdits: (cards) => [
            [[], [...value.filter((note) => note.seat !== seat), ...cards.map((card) => ({ seat, card }))]],
          ],
        })),
    ),
    controlsFor(nextBlow, ({ rules, hidden }) => [
      {
        label: 'Next Spice card',
        rare: true,
        none: 'Not seen',
        choice: namedOptions(rules, hidden.spiceDeck.slice(0, 1)),
      },
    ]),
  ],
};
