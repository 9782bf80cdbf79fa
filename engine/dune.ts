import { boardPack } from './board/index.ts';
import { baseCardsPack } from './cards/pack.ts';
import { atreidesPack } from './factions/atreides/pack.ts';
import { beneGesseritPack } from './factions/bene-gesserit/pack.ts';
import { ecazPack } from './factions/ecaz/pack.ts';
import { emperorPack } from './factions/emperor/pack.ts';
import { fremenPack } from './factions/fremen/pack.ts';
import { guildPack } from './factions/guild/pack.ts';
import { harkonnenPack } from './factions/harkonnen/pack.ts';
import { moritaniPack } from './factions/moritani/pack.ts';
import { Engine, type Pack } from './kernel/index.ts';
import { ecazCardsPack } from './modules/ecaz-cards/pack.ts';
import { homeworldsPack } from './modules/homeworlds/pack.ts';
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
  ecazPack,
  moritaniPack,
  homeworldsPack,
  ecazCardsPack,
];

export const engine: Engine = new Engine(dune, packs);
