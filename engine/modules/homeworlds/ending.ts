import { inWords, namesOf } from '../../board/index.ts';
import { sharedStrongholds } from '../../factions/ecaz/occupy.ts';
import type { PackEnding } from '../../phases/mentat/ending.ts';
import { homeworldsPack } from './pack.ts';
import { occupierOf, worldsInPlay } from './worlds.ts';

export const ending: PackEnding = {
  pack: homeworldsPack,
  wins: {
    'ecaz-world.high-victory'(finish, winners) {
      const { rules } = finish;
      const worlds = worldsInPlay(finish).flatMap(({ id }) => {
        const occupier = occupierOf(finish, id);
        return occupier && winners.includes(occupier) ? `${rules.name(id)} (${rules.name(occupier)})` : [];
      });
      return `With the Ecaz homeworld at high threshold, ${namesOf(finish, winners)} both stood in ${namesOf(finish, sharedStrongholds(finish))}, and occupied ${inWords(worlds)}.`;
    },
  },
};
