import { namesOf } from '../../board/index.ts';
import type { Scene, Seat } from '../../kernel/index.ts';
import type { PackEnding } from '../../phases/mentat/ending.ts';
import { techTokensPack } from './pack.ts';
import { techTokens, tokensOf } from './tokens.ts';

function hasSet(scene: Scene, seat: Seat): boolean {
  return tokensOf(scene, seat).length === techTokens.in(scene.rules).length;
}

export const ending: PackEnding = {
  pack: techTokensPack,
  extras: (scene, seat) => (hasSet(scene, seat) ? ['all three Tech Tokens'] : []),
  remarks: (finish) =>
    finish.rules.seats
      .filter((seat) => hasSet(finish, seat))
      .map((seat) => ({
        text: `${finish.rules.name(seat)} held ${namesOf(finish, tokensOf(finish, seat))}, which together count as one stronghold.`,
        claim: 'tech.victory',
      })),
};
