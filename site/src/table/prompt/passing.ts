import {
  AuctionFrame,
  MoverFrame,
  shown,
  type MoverData,
  type OpenQuestion,
  type View,
} from '../../../../engine/core.ts';
import { formFor } from './forms.ts';

export const PASS = 'pass';

/** By the kind of question, or by its kind and step. */
const MEANINGS: Readonly<Record<string, string | undefined>> = {
  attempt: 'Let it stand',
  'revival-objections': 'Let it stand',
  revival: 'Done with revival',
  nexus: 'Done with the Nexus',
  charity: 'Done with charity',
  mentat: 'Ready to go on',
  'storm cards': 'Let the storm move',
  'battle traitors': 'Call no traitor',
  'battle spoils': 'Keep the cards',
  extortion: 'Do not pay',
  'replace-purchase': 'Keep the card',
  'split-spice': 'Split it evenly',
};

/** What a pass in a routine window gives up, by the kind of question. */
const FORGONE: Readonly<Record<string, string | undefined>> = {
  attempt: 'no Karama',
  'revival-objections': 'no objection',
  revival: 'no more revivals this turn',
  nexus: 'no more changes of alliance',
  charity: 'no charity this turn',
  mentat: 'the turn ends',
  storm: 'the storm moves',
};

/** For a button that passes without showing a seat its choices. It rests on the public question alone. */
export function blindPassWords(who: string, { kind }: OpenQuestion): string {
  return `${who}: ${FORGONE[kind] ?? 'nothing is played'}`;
}

function endOfTurn({ mayShip, moves }: MoverData): string {
  if (mayShip) return 'End turn without shipping or moving';
  return moves > 0 ? 'End turn without moving' : 'End turn';
}

/** What passing means just now. */
export function passWords(view: View): string {
  const { kind = '', step, window } = view.question ?? {};
  const mover = shown(view, MoverFrame);
  if (kind === 'mover' && mover) return endOfTurn(mover);
  if (kind === 'auction') return shown(view, AuctionFrame)?.lot?.method === 'once-around' ? 'Pass for good' : 'Pass';
  const others = view.prompts.filter(({ type, timing }) => timing === 'question' && type !== PASS);
  if (kind === 'charity' && others.some(({ barred }) => !barred)) return 'Go without charity';
  return (
    MEANINGS[`${kind} ${step}`] ??
    MEANINGS[kind] ??
    others.map(({ type }) => formFor(view, type).decline).find(Boolean) ??
    (others.length > 0 ? 'Decline' : window ? 'Continue' : 'Pass')
  );
}
