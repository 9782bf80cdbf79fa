import {
  lift,
  Losses,
  PHASES,
  placeFromReserves,
  secret,
  uncover,
  UncoveredForces,
  type Stack,
} from '../../../board/index.ts';
import { defineOffer, openIf, type Game, type Part } from '../../../kernel/index.ts';
import { Mover } from '../../../phases/index.ts';
import { RICHESE } from '../sheet.ts';
import { noFieldEvents } from './events.ts';
import { Landing } from './landing.ts';
import { faceDown, faceUp, forcesBehind, maskedStack } from './token.ts';

/**
 * The forces are set down, not brought in, so nothing reacts to them.
 * @rule richese.no-field.forces
 * @rule richese.no-field.no-repeat
 * @rule richese.no-field.destroyed
 * @rule terror.no-field
 * @rule q.ambassador-no-field
 */
const turnOver: Part = UncoveredForces.on((game, { seat, at, claim }, brought) => {
  if (seat !== RICHESE || maskedStack(game)?.at !== at) return brought;
  const token = faceDown.get(game.own(seat)) as number;
  const normal = forcesBehind(game, seat, token);
  faceDown.set(game.own(seat), null);
  faceUp.set(game.table, token);
  lift(game, seat, [{ at, normal: 0, elite: 1 }]);
  placeFromReserves(game, seat, at, { normal, elite: 0 });
  game.tell(seat, noFieldEvents.revealed({ at, token, forces: normal }, claim), [secret.slice(faceDown.id)]);
  return normal;
});

export function revealToken(game: Game, claim: string): void {
  uncover(game, RICHESE, (maskedStack(game) as Stack).at, claim);
}

/**
 * A window that opens halfway through something must not let the token slip out of it.
 * @rule richese.no-field.no-escape
 */
function isCommitted(game: Game): boolean {
  const underWay = [...game.all(Landing), ...game.all(Mover, 'shipped', 'moved'), ...game.all(Losses)];
  return underWay.some(({ seat }) => seat === RICHESE);
}

/** @rule richese.no-field.reveal */
function isBeforeBattle({ table: { phase } }: Game): boolean {
  return PHASES.findIndex((each) => each === phase) < PHASES.indexOf('battle');
}

const revealAtWill: Part = defineOffer({
  form: { type: 'reveal-no-field', label: 'Reveal the No-Field', claim: 'richese.no-field.reveal' },
  timing: 'any-time',
  /** @rule richese.no-field.reveal */
  params: (game, seat) => openIf(seat === RICHESE && maskedStack(game) && isBeforeBattle(game) && !isCommitted(game)),
  run: (game) => revealToken(game, 'richese.no-field.reveal'),
});

export const revealing: Part[] = [turnOver, revealAtWill];
