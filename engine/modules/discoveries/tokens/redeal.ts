import { SecretPiles, without } from '../../../board/index.ts';
import { pickAtRandom, type Part, type Rules, type State } from '../../../kernel/index.ts';
import { SITE_TYPES } from '../catalog.ts';
import { buriedFaces, revealedTokens, seenFaces, tokensOfType } from '../state.ts';

/** Draws afresh each face-down token that nobody has looked at, except those that were staged. */
function redraw(state: State, [staged]: readonly State[], rules: Rules): void {
  const faces = buriedFaces.get(state.hidden);
  const stated = staged ? buriedFaces.get(staged.hidden) : {};
  const unseen = Object.keys(faces).filter(
    (at) => faces[at] !== stated[at] && !Object.values(state.own).some((own) => at in seenFaces.get(own)),
  );
  for (const at of unseen) delete faces[at];
  for (const at of unseen) {
    const taken = [...revealedTokens(state), ...Object.values(faces)];
    faces[at] = pickAtRandom(state.random, without(tokensOfType(rules, SITE_TYPES[at]), taken));
  }
}

export const redealTokens: Part = SecretPiles.add({ slice: buriedFaces, redraw });
