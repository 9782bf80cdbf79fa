import { boardPack } from './board/index.ts';
import { baseCardsPack } from './cards/pack.ts';
import { Engine } from './kernel/index.ts';
import { dune, phasesPack } from './phases/index.ts';

/** The one engine. It starts with the packs that every game has; `dune.ts` installs the rest, and a page those it needs. */
export const engine: Engine = new Engine(dune, [boardPack, phasesPack, baseCardsPack]);
