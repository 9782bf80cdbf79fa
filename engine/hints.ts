// What every pack's forms say of themselves. Only a whole table loads this, and no rule or bot reads it.
import type { PackHints } from './board/pack-hints.ts';
import { boardHints } from './board/form-hints.ts';
import { cardHints } from './cards/form-hints.ts';
import { atreidesHints } from './factions/atreides/form-hints.ts';
import { beneGesseritHints } from './factions/bene-gesserit/form-hints.ts';
import { choamHints } from './factions/choam/form-hints.ts';
import { ecazHints } from './factions/ecaz/form-hints.ts';
import { emperorHints } from './factions/emperor/form-hints.ts';
import { fremenHints } from './factions/fremen/form-hints.ts';
import { guildHints } from './factions/guild/form-hints.ts';
import { harkonnenHints } from './factions/harkonnen/form-hints.ts';
import { ixianHints } from './factions/ixians/form-hints.ts';
import { moritaniHints } from './factions/moritani/form-hints.ts';
import { richeseHints } from './factions/richese/form-hints.ts';
import { tleilaxuHints } from './factions/tleilaxu/form-hints.ts';
import { discoveryHints } from './modules/discoveries/form-hints.ts';
import { homeworldHints } from './modules/homeworlds/form-hints.ts';
import { ixCardHints } from './modules/ix-cards/form-hints.ts';
import { skillHints } from './modules/leader-skills/form-hints.ts';
import { nexusCardHints } from './modules/nexus-cards/form-hints.ts';
import { strongholdCardHints } from './modules/stronghold-cards/form-hints.ts';
import { techTokenHints } from './modules/tech-tokens/form-hints.ts';
import { phaseHints } from './phases/form-hints.ts';

export { inFull, type FieldHints, type OptionHint } from './board/pack-hints.ts';

export const PACK_HINTS: readonly PackHints[] = [
  boardHints,
  cardHints,
  atreidesHints,
  beneGesseritHints,
  choamHints,
  ecazHints,
  emperorHints,
  fremenHints,
  guildHints,
  harkonnenHints,
  ixianHints,
  moritaniHints,
  richeseHints,
  tleilaxuHints,
  discoveryHints,
  homeworldHints,
  ixCardHints,
  skillHints,
  nexusCardHints,
  strongholdCardHints,
  techTokenHints,
  phaseHints,
];
