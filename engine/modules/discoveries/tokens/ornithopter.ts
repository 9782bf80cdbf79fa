import { defineOffer, hasEffect, openIf, setEffect, type Game, type Part, type Seat } from '../../../kernel/index.ts';
import { Mover, MoveRange } from '../../../phases/index.ts';
import { ORNITHOPTER } from '../catalog.ts';
import { keptOrnithopter, spentTokens } from '../state.ts';

const claim = 'discovery.ornithopter';
export const AIRBORNE = 'ornithopter-token-range';

/** @rule discovery.ornithopter */
export function keepOrnithopter(game: Game, seat: Seat): void {
  keptOrnithopter.set(game.table, { holder: seat, found: game.table.turn });
  game.say(seat, claim, 'kept the token for a later turn.');
}

/**
 * @rule discovery.ornithopter
 * @rule discovery.ornithopter-no-extra
 */
function mayFly(game: Game, seat: Seat): boolean {
  const kept = keptOrnithopter.get(game.table);
  const mover = game.top(Mover);
  return kept?.holder === seat && kept.found < game.table.turn && mover?.seat === seat && mover.moves > 0;
}

/** @rule discovery.ornithopter */
function takeOff(game: Game, seat: Seat): void {
  keptOrnithopter.set(game.table, null);
  spentTokens.get(game.table).push(ORNITHOPTER);
  setEffect(game, AIRBORNE, seat, 'move');
  game.say(seat, claim, 'gave up the Ornithopter token, to move a group up to 3 territories.');
}

/**
 * @rule discovery.ornithopter
 * @rule discovery.ornithopter-no-extra
 */
const flyFar: Part = MoveRange.on(
  (scene, { seat }, range) => (hasEffect(scene, AIRBORNE, seat) ? { territories: 3, claim } : range),
  'fixed',
);

export const ornithopter: Part[] = [
  keptOrnithopter,
  flyFar,
  defineOffer({
    form: { type: ORNITHOPTER, label: 'Use the Ornithopter token', claim },
    timing: 'timely',
    params: (game, seat) => openIf(mayFly(game, seat)),
    run: takeOff,
  }),
];
