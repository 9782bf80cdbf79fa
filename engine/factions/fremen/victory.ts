import { comradesOf, occupants, sideOf, type TerritoryId } from '../../board/index.ts';
import type { Part, Scene, Seat } from '../../kernel/index.ts';
import { hasDefaultVictory, LastTurnWinners } from '../../phases/index.ts';
import { FREMEN } from './sheet.ts';

export const GREAT_HOUSES = ['atreides', 'harkonnen', 'emperor', 'richese'];

/** @rule occupy.fremen-victory */
export function sharesTabr(scene: Scene, seat: Seat, land: TerritoryId): boolean {
  return land === 'sietch-tabr' && comradesOf(scene, seat, land).includes(FREMEN);
}

/**
 * An ally is another faction like any.
 * @rule fremen.victory-ally-blocks
 * @rule fremen.special-victory
 * @rule richese.fremen-victory
 * @rule richese.fremen-victory.basic
 */
function sietchesAreSafe(scene: Scene): boolean {
  const onlyFremen = (land: TerritoryId): boolean =>
    occupants(scene, land).every((seat) => seat === FREMEN || sharesTabr(scene, seat, land));
  return (
    onlyFremen('sietch-tabr') &&
    onlyFremen('habbanya-sietch') &&
    !occupants(scene, 'tueks-sietch').some((seat) => GREAT_HOUSES.includes(seat))
  );
}

/** @rule fremen.special-victory */
const keepDune: Part = LastTurnWinners.on(
  (scene, _query, outcome) =>
    outcome ?? (sietchesAreSafe(scene) ? { winners: sideOf(scene, FREMEN), claim: 'fremen.special-victory' } : null),
  'condition',
);

/**
 * Reached only without the Guild, whose stage comes first.
 * @rule victory.fallback-fremen
 * @rule victory.fallback-fremen.ally
 */
const inherit: Part = LastTurnWinners.on(
  (scene, _query, outcome) =>
    outcome ?? (hasDefaultVictory(scene) ? { winners: sideOf(scene, FREMEN), claim: 'victory.fallback-fremen' } : null),
  'fallback',
);

export const fremenVictory: Part[] = [keepDune, inherit];
