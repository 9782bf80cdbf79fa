import { boardPack } from './board/index.ts';
import { baseCardsPack } from './cards/pack.ts';
import { atreidesPack } from './factions/atreides/pack.ts';
import { beneGesseritPack } from './factions/bene-gesserit/pack.ts';
import { choamPack } from './factions/choam/pack.ts';
import { ecazPack } from './factions/ecaz/pack.ts';
import { emperorPack } from './factions/emperor/pack.ts';
import { fremenPack } from './factions/fremen/pack.ts';
import { guildPack } from './factions/guild/pack.ts';
import { harkonnenPack } from './factions/harkonnen/pack.ts';
import { ixiansPack } from './factions/ixians/pack.ts';
import { moritaniPack } from './factions/moritani/pack.ts';
import { richesePack } from './factions/richese/pack.ts';
import { tleilaxuPack } from './factions/tleilaxu/pack.ts';
import { Engine, type Pack } from './kernel/index.ts';
import { choamCardsPack } from './modules/choam-cards/pack.ts';
import { ecazCardsPack } from './modules/ecaz-cards/pack.ts';
import { homeworldsPack } from './modules/homeworlds/pack.ts';
import { ixCardsPack } from './modules/ix-cards/pack.ts';
import { sandtroutPack } from './modules/sandtrout/pack.ts';
import { strongholdCardsPack } from './modules/stronghold-cards/pack.ts';
import { techTokensPack } from './modules/tech-tokens/pack.ts';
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
  ixiansPack,
  tleilaxuPack,
  choamPack,
  richesePack,
  moritaniPack,
  homeworldsPack,
  ecazCardsPack,
  ixCardsPack,
  choamCardsPack,
  sandtroutPack,
  techTokensPack,
  strongholdCardsPack,
];

export const engine: Engine = new Engine(dune, packs);
