import {
  areJoined,
  comradesOf,
  isActive,
  POLAR_SINK,
  sideOf,
  stacksIn,
  stacksOf,
  territoryOf,
  piece,
  type PieceId,
  type Stack,
  type TerritoryId,
} from '../../board/index.ts';
import { defineRuling, type Ruling, type Scene, type Seat } from '../../kernel/index.ts';

export const battleUnderStorm: Ruling<'no-battle' | 'battle'> = defineRuling({
  id: 'battle-under-storm',
  claim: 'q.battle-under-storm',
  question: 'Do enemies fight when both are in one sector, and the storm is over it?',
  readings: {
    'no-battle': 'There is no battle.',
    battle: 'They fight.',
  },
  default: () => 'no-battle',
  presets: { landsraad: 'battle' },
});

export interface Front {
  territory: TerritoryId;
  opponent: Seat;
}

/** @rule battle.polar-sink */
function isBattleground(land: TerritoryId): boolean {
  return land !== POLAR_SINK;
}

/**
 * @rule battle.storm-divides
 * @rule q.battle-under-storm
 */
function canMeet(scene: Scene, mine: Stack, theirs: Stack): boolean {
  if (mine.at === theirs.at && battleUnderStorm.in(scene) === 'battle') return true;
  return areJoined(scene, mine.at, theirs.at);
}

/**
 * Enemies who meet on both sides of the storm fight first in the sector with the lower number.
 * @rule q.split-forces.order
 */
export function meetingPlace(scene: Scene, seat: Seat, { territory, opponent }: Front): PieceId | undefined {
  const enemy = stacksIn(scene, territory, opponent);
  return stacksIn(scene, territory, seat)
    .filter((mine) => enemy.some((theirs) => canMeet(scene, mine, theirs)))
    .map(({ at }) => at)
    .sort((a, b) => piece(a).sector - piece(b).sector)[0];
}

/**
 * The battles that a seat has yet to fight.
 * @rule battle.required
 * @rule alliance.no-sharing.no-battle
 * @rule homeworld.battle
 */
export function frontsOf(scene: Scene, seat: Seat): Front[] {
  const side = sideOf(scene, seat);
  const fronts: Front[] = [];
  for (const mine of stacksOf(scene, seat)) {
    const land = territoryOf(mine.at);
    if (!isActive(mine) || !isBattleground(land)) continue;
    for (const theirs of stacksIn(scene, land)) {
      if (side.includes(theirs.seat) || !isActive(theirs) || !canMeet(scene, mine, theirs)) continue;
      const listed = fronts.some(
        (front) => front.territory === land && comradesOf(scene, theirs.seat, land).includes(front.opponent),
      );
      if (!listed) fronts.push({ territory: land, opponent: theirs.seat });
    }
  }
  return fronts;
}
