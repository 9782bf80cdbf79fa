import { controlsFor, seatChoice, type PackControls } from '../../board/controls.ts';
import { custody } from './custody.ts';
import { TENURE_WORDS } from './tenure.ts';

export const controls: PackControls = {
  title: 'Duke Vidal',
  expectable: [[custody, 'Duke Vidal']],
  slices: [
    controlsFor(custody, ({ rules, value }) => {
      const tenures = Object.entries(TENURE_WORDS).map(([id, words]) => [id, `${rules.name(id)}: ${words}`] as const);
      return [
        {
          ...seatChoice(rules, 'With', ['holder']),
          none: 'Set aside',
          edits: (holder) => [[[], holder && { holder, tenure: 'until-battle', doubt: false }]],
        },
        ...(value.holder ? [{ label: 'Held', path: ['tenure'], choice: tenures }] : []),
      ];
    }),
  ],
};
