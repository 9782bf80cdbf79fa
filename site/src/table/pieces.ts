// How the pieces of Ecaz, Moritani and the Homeworlds stand, as the reader may know it.
import {
  DUKE,
  dukeCustody,
  inDoubt,
  isHigh,
  occupierOf,
  populationOf,
  SALUSA,
  TENURE_WORDS,
  terrorFaces,
  type Own,
  type Scene,
  type Seat,
  type Terror,
  type View,
  type WorldSheet,
} from '../../../engine/core.ts';
import type { Face } from './inspect/lore.ts';

/** What lies behind each shield that the reader may look behind. */
export type Shields = Readonly<Record<string, Own | undefined>>;

export function shieldsOf(views: readonly View[]): Shields {
  return Object.fromEntries(views.flatMap(({ seat, own }) => (seat && own ? [[seat, own]] : [])));
}

/** Empty unless the reader sees as Moritani. */
export function facesIn({ moritani }: Shields, land: string): Terror[] {
  return (moritani && terrorFaces.get(moritani)[land]) ?? [];
}

export function inPlay({ table }: Scene, slice: { id: string }): boolean {
  return slice.id in table.packs;
}

export function dukeText(scene: Scene): string {
  const { holder, tenure } = dukeCustody.get(scene.table);
  if (scene.table.deadLeaders.includes(DUKE)) return 'In the Tanks';
  const held = holder && `${scene.rules.name(holder)}${tenure ? `, ${TENURE_WORDS[tenure]}` : ''}`;
  if (!inDoubt(scene)) return held ? `With ${held}` : 'Set aside';
  return `${held ? `Last seen with ${held}` : 'Claimed by nobody'}. In doubt: he may have been captured`;
}

export function faceOf(scene: Scene, world: string): Face {
  if (occupierOf(scene, world)) return 'Occupied';
  return isHigh(scene, world) ? 'High' : 'Low';
}

export function populationText(scene: Scene, sheet: WorldSheet): string {
  return `${populationOf(scene, sheet)} ${sheet.id === SALUSA ? 'Sardaukar' : 'at home'}, high from ${sheet.threshold}`;
}
