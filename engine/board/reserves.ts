import { defineModifier, type Modifier, type Ruled, type Scene, type Seat } from '../kernel/index.ts';
import type { Detachment } from './forces.ts';
import { isWorld } from './map.ts';
import { sizeOf, stackAt, stacksOf, totalOf } from './presence.ts';
import type { Group, Stack } from './zones.ts';

export const RESERVES = 'reserves';

/** Where each kind of a seat's forces waits: `reserves`, or a world. */
export const Homes: Modifier<Seat, Record<keyof Group, string>, Ruled> = defineModifier('any', 'Homes');

const IN_RESERVES = { normal: RESERVES, elite: RESERVES };

export function homeByKind(ruled: Ruled, seat: Seat): Record<keyof Group, string> {
  return Homes.apply(ruled, seat, IN_RESERVES);
}

export function homesOf(ruled: Ruled, seat: Seat): string[] {
  const { normal, elite } = homeByKind(ruled, seat);
  return normal === elite ? [normal] : [normal, elite];
}

/** A seat's forces in a piece, on a world or in `reserves`. */
export function pileAt(scene: Scene, seat: Seat, at: string): Group {
  return at === RESERVES ? scene.table.players[seat].reserves : (stackAt(scene, seat, at) ?? { normal: 0, elite: 0 });
}

/**
 * A seat's reserves, home by home, leaving out any that is empty.
 * @rule homeworld.reserves
 */
export function homePiles(scene: Scene, seat: Seat): Detachment[] {
  const piles: Detachment[] = [];
  for (const at of homesOf(scene, seat)) {
    const { normal, elite } = pileAt(scene, seat, at);
    if (normal + elite > 0) piles.push({ at, normal, elite });
  }
  return piles;
}

/** @rule homeworld.reserves */
export function reservesOf(scene: Scene, seat: Seat): Group {
  return totalOf(homePiles(scene, seat));
}

/**
 * A group divided between the homes of its kinds.
 * @rule homeworld.emperor-split
 * @rule deploy.native-deposit
 */
export function byHome(ruled: Ruled, seat: Seat, { normal, elite }: Group): Detachment[] {
  const homes = homeByKind(ruled, seat);
  if (homes.normal === homes.elite) return [{ at: homes.normal, normal, elite }];
  return [
    { at: homes.normal, normal, elite: 0 },
    { at: homes.elite, normal: 0, elite },
  ].filter((part) => sizeOf(part) > 0);
}

/** A seat's stacks on Arrakis. */
export function fieldedStacks(scene: Scene, seat: Seat): Stack[] {
  return stacksOf(scene, seat).filter(({ at }) => !isWorld(at));
}
