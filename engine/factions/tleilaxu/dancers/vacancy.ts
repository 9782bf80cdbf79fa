import {
  comradesOf,
  distinct,
  lift,
  returnToReserves,
  sizeOf,
  stacksIn,
  totalOf,
  without,
  type Stack,
  type TerritoryId,
} from '../../../board/index.ts';
import type { Game, Scene, Seat, Seated } from '../../../kernel/index.ts';
import { HasFoughtJointly } from '../../../phases/index.ts';
import { dancerEvents } from './events.ts';

/** A territory whose winner has been unmasked, and has yet to leave. */
export interface Vacancy extends Seated {
  winner: Seat;
  territory: TerritoryId;
}

/**
 * An ally's advisors took no part, even if the losses have since left them alone and made them fighters.
 * @rule tleilaxu.dancers.forces
 * @rule occupy.face-dancer
 * @rule harass.face-dancer
 * @rule tleilaxu.dancers.forces.advisors
 */
function survivors(scene: Scene, { winner, territory: land }: Vacancy): Stack[] {
  const side = HasFoughtJointly.apply(scene, winner, false) ? comradesOf(scene, winner, land) : [winner];
  return side.flatMap((seat) => stacksIn(scene, land, seat));
}

/**
 * @rule tleilaxu.dancers.replace
 * @rule harass.face-dancer
 */
export function placesLeft(scene: Scene, vacancy: Vacancy): number {
  return sizeOf(totalOf(survivors(scene, vacancy)));
}

/** The table as it will be once the survivors have gone. */
export function vacated(scene: Scene, vacancy: Vacancy): Scene {
  const { rules, table } = scene;
  return { rules, table: { ...table, forces: without(table.forces, survivors(scene, vacancy)) } };
}

/**
 * @rule tleilaxu.dancers.forces
 * @rule occupy.face-dancer
 */
export function dismiss(game: Game, vacancy: Vacancy): void {
  const stacks = survivors(game, vacancy).map((stack) => ({ ...stack }));
  for (const seat of distinct(stacks.map((stack) => stack.seat))) {
    const group = lift(
      game,
      seat,
      stacks.filter((stack) => stack.seat === seat),
    );
    returnToReserves(game, seat, group);
    game.tell(seat, dancerEvents.forcesSentHome({ seat, group }));
  }
}
