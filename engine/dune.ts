import { boardPack } from './board/index.ts';
import { baseCardsPack } from './cards/pack.ts';
import { atreidesPack } from './factions/atreides/pack.ts';
import { beneGesseritPack } from './factions/bene-gesserit/pack.ts';
import { emperorPack } from './factions/emperor/pack.ts';
import { fremenPack } from './factions/fremen/pack.ts';
import { guildPack } from './factions/guild/pack.ts';
import { harkonnenPack } from './factions/harkonnen/pack.ts';
import { Engine, type Pack } from './kernel/index.ts';
import { dune, phasesPack } from './phases/index.ts';

/** Every pack, a line each. The order means nothing. */
export const packs: readonly Pack[] = [
  boardPack,
  phasesPack,
  baseCardsPack,
  atreidesPack,
  beneGesseritPack,
  emperorPack,
  fremenPack,
  guildPack,
  harkonnenPack,
];

export const engine: Engine = new Engine(dune, packs);
