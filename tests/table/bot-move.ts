import { solve } from '../../site/src/table/session/thought.ts';
import { botTurn } from '../../site/src/table/session/useBots.ts';

/** The session after one bot's move, worked out with no worker, or nothing if no bot has one. */
export function botMove(session, seats) {
  const turn = botTurn(session, seats);
  let step = turn.next();
  while (!step.done) step = turn.next(solve(structuredClone(step.value)));
  return step.value;
}
