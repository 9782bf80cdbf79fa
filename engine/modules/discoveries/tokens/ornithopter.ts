import {
  defineEffect,
  defineOffer,
  openIf,
  type EffectDef,
  type Game,
  type Part,
  type Seat,
} from '../../../kernel/index.ts';
import { Mover, MoveRange } from '../../../phases/index.ts';
import { ORNITHOPTER } from '../catalog.ts';
import { discoveryEvents } from '../events.ts';
import { keptOrnithopter, spentTokens } from '../state.ts';

const claim = 'discovery.ornithopter';
export const Airborne: EffectDef = defineEffect('ornithopter-token-range', 'move');

/** @rule discovery.ornithopter */
export function keepOrnithopter(game: Game, seat: Seat): void {
  keptOrnithopter.set(game.table, { holder: seat, found: game.table.turn });
  game.tell(seat, discoveryEvents.ornithopterKept());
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
  Airborne.set(game, seat);
  game.tell(seat, discoveryEvents.ornithopterUsed());
}

/**
 * @rule discovery.ornithopter
 * @rule discovery.ornithopter-no-extra
 */
const flyFar: Part = MoveRange.on(
  (scene, { seat }, range) => (Airborne.has(scene, seat) ? { territories: 3, claim } : range),
  'fixed',
);

export const ornithopter: Part[] = [
  Airborne,
  keptOrnithopter,
  flyFar,
  defineOffer({
    form: { type: ORNITHOPTER, label: 'Use the Ornithopter token', claim },
    timing: 'timely',
    during: [Mover],
    params: (game, seat) => openIf(mayFly(game, seat)),
    run: takeOff,
  }),
];
