import { controlsFor, namedOptions, type PackControls } from '../../board/controls.ts';
import type { Seat } from '../../kernel/index.ts';
import { SKILLS } from './deck/cards.ts';
import { deckTop, pupilsOf } from './deck/draw.ts';
import { skills } from './deck/skilled.ts';
import { commissions } from './trade/spice-banker.ts';

export const controls: PackControls = {
  title: 'Leader Skills',
  hint: 'Beside a skill, choose the leader who has it. For a skilled captive, add the captive first.',
  slices: [
    controlsFor(skills, (staged) => {
      const { rules, own } = staged;
      // A captive takes its skill to its captor.
      const holderOf = (leader: string): Seat | undefined =>
        rules.seats.find((seat) => own[seat].leaders.includes(leader));
      const seatOf = new Map(
        rules.seats.flatMap((seat) => pupilsOf(staged, seat).map((leader) => [leader, holderOf(leader) ?? seat])),
      );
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
    controlsFor(commissions, ({ rules }) =>
      rules.seats.map((seat) => ({
        label: `Spice Banker’s spice waiting for ${rules.name(seat)}`,
        path: [seat],
        rare: true,
        count: { min: 0 },
      })),
    ),
  ],
};
