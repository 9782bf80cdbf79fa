import { counted, occupants } from '../../board/index.ts';
import type { PackEnding } from '../../phases/mentat/ending.ts';
import { shieldWallPack } from './pack.ts';
import { WORMS_NEEDED, wormsSeen } from './worms.ts';

export const ending: PackEnding = {
  pack: shieldWallPack,
  remarks(finish) {
    if (occupants(finish, 'shield-wall').length === 0) return [];
    const worms = wormsSeen.get(finish.table);
    const text =
      worms >= WORMS_NEEDED
        ? `The Shield Wall counted as a stronghold at this table, after ${counted(worms, 'worm')}.`
        : `The Shield Wall did not count yet, with ${worms} of the ${WORMS_NEEDED} worms seen.`;
    return [{ text, claim: 'variant.shield-wall' }];
  },
};
