import { freeReturnHints, type FieldHints, type PackHints } from '../board/pack-hints.ts';
import type { Hint } from '../board/presentation.ts';
import { CLASS_HINTS } from '../phases/form-hints.ts';

/** A card that stands in for a Karama does not do what is printed on it. */
function karamaCard(hint: Hint): FieldHints {
  return {
    hint,
    options(card) {
      if (card === 'karama') return ['Discarded when played.', 'card.special-discard'];
      return card === 'truthtrance'
        ? ['Played as a Karama, by the Shrine.', 'discovery.shrine']
        : ['Played as a Karama, by the Bene Gesserit power.', 'bg.worthless-karama'];
    },
  };
}

const BINDS: Hint = ['If it is about your own play this turn, you must keep to it.', 'card.truthtrance-binding'];
const TOPICS: Readonly<Record<string, Hint>> = {
  holds: ['A card, or a kind of card, in their hand now.', 'card.truthtrance'],
  traitor: ['A Traitor card that they hold now.', 'card.truthtrance'],
  spice: ['The spice that they have now.', 'card.truthtrance'],
  plays: ['A card in their plan. The answer binds them this turn.', 'card.truthtrance-binding'],
  leads: ['The leader in their plan. The answer binds them this turn.', 'card.truthtrance-binding'],
  dials: ['The dial in their plan. The answer binds them this turn.', 'card.truthtrance-binding'],
  other: ['In your own words, and on their honour.', 'card.truthtrance'],
};

export const cardHints: PackHints = {
  forms: {
    karama: {
      power: { hint: ['One use of this power is cancelled.', 'karama.cancel'], kind: 'power' },
      card: karamaCard(['The card that you spend on it.', 'karama.cancel']),
    },
    'karama-purchase': {
      card: karamaCard(['Spend this card to take the one at auction, for nothing.', 'karama.free-card']),
    },
    'karama-shipment': {
      card: karamaCard(['Spend this card, and the shipment costs half, paid to the bank.', 'karama.shipment']),
    },
    ghola: freeReturnHints(5, 'card.ghola'),
    'weather-control': {
      sectors: ['The storm moves this far, in place of what is dialed or drawn.', 'card.weather-control'],
    },
    truthtrance: {
      target: ['They must answer one yes-or-no question truthfully, for all to hear.', 'card.truthtrance'],
      topic: { hint: ['What you ask about.', 'card.truthtrance'], options: TOPICS },
      value: {
        hint: ['What the question names. The answer is only yes or no.', 'card.truthtrance'],
        options: CLASS_HINTS,
      },
      join: {
        hint: [
          'A second condition may be joined to the first. There is still one answer.',
          'card.truthtrance-compound',
        ],
        options: {
          and: ['Yes only if both are so.', 'card.truthtrance-compound'],
          or: ['Yes if either is so.', 'card.truthtrance-compound'],
        },
      },
      topic2: { hint: ['What the second condition is about.', 'card.truthtrance-compound'], options: TOPICS },
      value2: { hint: ['What the second condition names.', 'card.truthtrance-compound'], options: CLASS_HINTS },
      text: ['A question in your own words. The table cannot check the answer.', 'card.truthtrance'],
      card: {
        hint: ['The card that you spend on the question.', 'card.truthtrance'],
        options: { karama: ['Played as a Truthtrance, by the Shrine.', 'discovery.shrine'] },
      },
    },
    answer: {
      answer: {
        hint: ['Everybody hears your answer, and it must be true.', 'card.truthtrance'],
        options: {
          yes: BINDS,
          no: BINDS,
          unknown: ['The asker may ask something else, or keep the card.', 'card.truthtrance-unknown'],
        },
      },
    },
  },
  buttons: {
    'family-atomics': [
      'Kills every force on the Shield Wall, yours too. Arrakeen, Carthag and the Imperial Basin lose their shelter from the storm for good.',
      'card.atomics-exposure',
    ],
  },
};
