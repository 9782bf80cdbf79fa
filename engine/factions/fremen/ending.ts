import { inWords, namesOf, occupants, type TerritoryId } from '../../board/index.ts';
import type { Scene, Seat } from '../../kernel/index.ts';
import { sharedWith, wentTheDistance, type PackEnding } from '../../phases/mentat/ending.ts';
import { fremenPack } from './pack.ts';
import { FREMEN } from './sheet.ts';
import { GREAT_HOUSES, sharesTabr } from './victory.ts';

const SPECIAL = 'fremen.special-victory';
const SIETCHES: readonly TerritoryId[] = ['sietch-tabr', 'habbanya-sietch', 'tueks-sietch'];

function intruders(scene: Scene, land: TerritoryId): Seat[] {
  return occupants(scene, land).filter((seat) =>
    land === 'tueks-sietch' ? GREAT_HOUSES.includes(seat) : seat !== FREMEN && !sharesTabr(scene, seat, land),
  );
}

function garrison(scene: Scene, land: TerritoryId, seats: readonly Seat[]): string {
  return `${seats.length > 0 ? namesOf(scene, seats) : 'nobody'} in ${scene.rules.name(land)}`;
}

export const ending: PackEnding = {
  pack: fremenPack,
  wins: {
    [SPECIAL](finish, winners) {
      const there = inWords(SIETCHES.map((land) => garrison(finish, land, occupants(finish, land))));
      return `Nobody had won when the last turn ended, and the Fremen had kept their sietches safe, with ${there}.${sharedWith(finish, FREMEN, winners)}`;
    },
    'victory.fallback-fremen': (finish, winners) =>
      `Nobody had won when turn ${finish.table.turn}, the last, ended. With no Guild in the game, the Fremen won by default.${sharedWith(finish, FREMEN, winners)}`,
  },
  remarks(finish) {
    const lost = SIETCHES.filter((land) => intruders(finish, land).length > 0);
    if (!wentTheDistance(finish) || lost.length === 0) return [];
    const there = inWords(lost.map((land) => garrison(finish, land, intruders(finish, land))));
    return [{ text: `The Fremen missed their special victory, with ${there}.`, claim: SPECIAL }];
  },
};
