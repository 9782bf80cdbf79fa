import * as bots from '../../engine/bots/index.ts';
import { engine } from '../../engine/index.ts';
import { sessionOf } from '../../site/src/play/saves/record.ts';
import { deal, FIRST_PLAN } from '../../site/src/play/setup/plan.ts';
import { heldSeats, settle } from '../../site/src/table/session/preferences.ts';
import { act, stateOf } from '../../site/src/table/session/session.ts';
import { botMove } from '../table/bot-move.ts';

export const SMALL = { ...FIRST_PLAN, places: FIRST_PLAN.places.slice(0, 3), seed: 'sietch' };

export const dealt = (plan = SMALL) => deal(plan).record;

/** Plays as the page does, with a bot choosing for the people. `keep` is applied after every move. */
export function playOn(record, moves, keep = (session) => session) {
  const { preferences } = record;
  const people = heldSeats(record.state, preferences);
  const person = bots.createBot('easy', 'person');
  let session = settle(sessionOf(record), preferences, 'game');
  for (let made = 0; made < moves && !stateOf(session).table.outcome; made++) {
    const state = stateOf(session);
    const seat = engine.awaiting(state).find((one) => people.includes(one));
    const next =
      botMove(session, preferences.bots) ?? act(session, seat, person.act(engine.view(state, seat)), 'reader').session;
    session = keep(settle(next, preferences, 'game'));
  }
  return session;
}
