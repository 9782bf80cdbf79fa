import { namesOf } from '../../board/index.ts';
import type { PackEnding } from '../../phases/mentat/ending.ts';
import { sharedStrongholds } from './occupy.ts';
import { ecazPack } from './pack.ts';

export const ending: PackEnding = {
  pack: ecazPack,
  wins: {
    'occupy.victory': (finish, winners) =>
      `${namesOf(finish, winners)} both stood in ${namesOf(finish, sharedStrongholds(finish))}. Ecaz and its ally need only 3 strongholds if they share them.`,
  },
};
