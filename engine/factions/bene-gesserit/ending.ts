import { isEvent, type Seat } from '../../kernel/index.ts';
import type { Finish, PackEnding } from '../../phases/mentat/ending.ts';
import { beneGesseritEvents } from './events.ts';
import { beneGesseritPack } from './pack.ts';

const FULFILLED = 'bg.prediction-win';

function foreseen({ events }: Finish): Seat | undefined {
  return events
    .flatMap((told) => (isEvent(told, beneGesseritEvents.predictionFulfilled) ? told.data.faction : []))
    .at(-1);
}

export const ending: PackEnding = {
  pack: beneGesseritPack,
  takesOver: [FULFILLED],
  wins: {
    [FULFILLED](finish) {
      const faction = foreseen(finish);
      const who = faction ? finish.rules.name(faction) : 'this winner';
      return `The Bene Gesserit had predicted a win by ${who} in turn ${finish.table.turn}, and so took it for themselves alone.`;
    },
  },
  /** A prediction that took no win is never shown to the table, so only the Bene Gesserit read this. */
  remarks({ rules, table, outcome, events }) {
    const [made] = events.flatMap((told) => (isEvent(told, beneGesseritEvents.predicted) ? told.data : []));
    if (!made || outcome.claim === FULFILLED) return [];
    const text = `You had predicted a win by ${rules.name(made.faction)} in turn ${made.turn}.`;
    return made.turn === table.turn && outcome.winners.includes(made.faction)
      ? [{ text: `${text} A prediction cannot take a win of this kind.`, claim: 'bg.prediction-limit' }]
      : [{ text, claim: 'bg.prediction' }];
  },
};
