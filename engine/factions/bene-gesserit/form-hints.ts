import { type FormHints, type PackHints } from '../../board/pack-hints.ts';
import { CLASS_HINTS } from '../../phases/form-hints.ts';

/** For `commandFields`. */
export const COMMAND_HINTS: FormHints = {
  order: {
    hint: ['The opponent must obey if able, and otherwise plans freely.', 'bg.voice-comply'],
    options: {
      play: ['Their plan must hold such a card, if it can. They choose which.', 'bg.voice-comply'],
      'not-play': ['Their plan may hold no such card.', 'bg.voice'],
    },
  },
  card: { hint: ['The kind of card that the order is about.', 'bg.voice'], options: CLASS_HINTS, kind: 'card' },
};

export const beneGesseritHints: PackHints = {
  forms: {
    predict: {
      faction: [
        'If this faction wins in the turn that you name, even with an ally, you alone win instead.',
        'bg.prediction-win',
      ],
      turn: [
        'It must win in exactly this turn, and not by the Fremen or Guild special victory.',
        'bg.prediction-limit',
      ],
    },
    voice: COMMAND_HINTS,
    accompany: {
      to: {
        hint: ['Your force lands in the Polar Sink, for nothing.', 'bg.accompany'],
        advanced: [
          'Your force lands for nothing: in the Polar Sink, or as an advisor where the shipment went.',
          'bg.advisor-accompany',
        ],
      },
      forces: ['How many come from your reserves. Your own shipment is not used up.', 'bg.accompany'],
    },
    'place-first-force': {
      to: ['Your one starting force begins here: as an advisor if others are there, or else as a fighter.', 'bg.start'],
    },
    'declare-battle': { territory: ['All your advisors there become fighters.', 'bg.declare-battle'] },
  },
  buttons: {
    'become-advisors': [
      'All your fighters there become advisors, who do not fight, collect spice or hold a stronghold.',
      'bg.advisor-inert',
    ],
    'become-fighters': ['The advisors that moved there become fighters.', 'bg.advisor-move'],
  },
};
