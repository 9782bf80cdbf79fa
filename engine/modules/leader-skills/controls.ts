import { controlsFor, namedOptions, type PackControls } from '../../board/controls.ts';
import { SKILLS } from './deck/cards.ts';
import { deckTop, pupilsOf } from './deck/draw.ts';
import { skills } from './deck/skilled.ts';
import { commissions } from './trade/spice-banker.ts';

export const controls: PackControls = {
  title: 'Leader Skills',
  slices: [
    controlsFor(skills, (staged) => {
      const { rules } = staged;
      const seatOf = new Map(rules.seats.flatMap((seat) => pupilsOf(staged, seat).map((leader) => [leader, seat])));
      return SKILLS.map((skill) => ({
        label: rules.name(skill),
        path: [skill, 'leader'],
        none: 'Nobody',
        choice: [...seatOf].map(([leader, seat]) => [leader, `${rules.name(seat)}: ${rules.name(leader)}`]),
        edits: (leader) => [[[skill], leader && { seat: seatOf.get(leader), leader }]],
      }));
    }),
    {
      ...controlsFor(deckTop, ({ rules }) => [{ label: 'Top of the deck', list: namedOptions(rules, SKILLS) }]),
      inSetup: true,
    },
    controlsFor(commissions, ({ rules, table }) => {
      const banker = skills.get(table)['spice-banker']?.seat;
      return banker ? [{ label: `Banked for ${rules.name(banker)}`, path: [banker], count: { min: 0 } }] : [];
    }),
  ],
};
