import { defineEvents, event, type Seat } from '../../kernel/index.ts';
import { TENURE_WORDS, type Tenure } from './tenure.ts';

export const dukeEvents = defineEvents('duke', {
  taken: event(
    null,
    ({ from, tenure }: { from: Seat | null; tenure: Tenure }, { name }) =>
      `took Duke Vidal from ${from ? name(from) : 'beside the board'}, ${TENURE_WORDS[tenure]}.`,
  ),
  kept: event(null, ({ tenure }: { tenure: Tenure }) => `kept Duke Vidal, ${TENURE_WORDS[tenure]}.`),
  setAside: event(null, () => 'set Duke Vidal aside.'),
  claimEnded: event(null, () => 'had no more claim on Duke Vidal.'),
  mayBeCaptive: event('duke.uncertainty-set', () => 'The captive may be Duke Vidal.'),
});
