import { inWords, sliceWords, type Presentation } from '../../board/index.ts';
import { NONE } from '../../phases/index.ts';
import { disclosure } from './disclosure.ts';

/** Shared with the Nexus cards, which give prescience to others. */
export const disclosurePresentation: Presentation = {
  slices: [
    sliceWords(
      disclosure,
      ({ rules }, { seat, second, ...first }) => {
        const answers = (second ? [first, second] : [first]).map(({ element, value }) =>
          value === NONE ? `no ${element}` : `${element} ${rules.name(String(value))}`,
        );
        return ['Foreseen', `${rules.name(seat)}: ${inWords(answers)}`];
      },
      { foresees: 'battle' },
    ),
  ],
};
