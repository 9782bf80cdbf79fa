import { allyOf, MayCoexist, isWorld, occupies, sideOf, type TerritoryId } from '../../board/index.ts';
import type { Part, Scene } from '../../kernel/index.ts';
import { DoesControl, OtherVictory, strongholdsOf } from '../../phases/index.ts';
import { ECAZ } from './sheet.ts';

/**
 * @rule occupy.coexist
 * @rule occupy.not-homeworlds
 */
const shareGround: Part = MayCoexist.on(
  (_scene, { pair, territory: land }, share) => share || (pair.includes(ECAZ) && !isWorld(land)),
);

/** The territories in which Ecaz and its ally both have fighters. */
export function isShared(scene: Scene, land: TerritoryId): boolean {
  const ally = allyOf(scene, ECAZ);
  return ally !== null && occupies(scene, ECAZ, land) && occupies(scene, ally, land);
}

/** @rule occupy.control */
const control: Part = DoesControl.on(
  (scene, { seat, land }, controls) => controls && (seat !== allyOf(scene, ECAZ) || !isShared(scene, land)),
);

export function sharedStrongholds(scene: Scene): TerritoryId[] {
  return strongholdsOf(scene, sideOf(scene, ECAZ)).filter((land) => isShared(scene, land));
}

/**
 * @rule occupy.victory
 * @rule occupy.tech-tokens.not-shared
 * @rule occupy.karama-scope
 */
const winOnThree: Part = OtherVictory.on(
  (scene, _query, outcome) =>
    outcome ??
    (sharedStrongholds(scene).length >= 3 ? { winners: sideOf(scene, ECAZ), claim: 'occupy.victory' } : null),
);

export const occupy: Part[] = [shareGround, control, winOnThree];
