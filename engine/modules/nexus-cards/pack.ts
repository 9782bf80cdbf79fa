import { joinGroups, type Pack } from '../../kernel/index.ts';
import { atreidesCard } from './atreides/powers.ts';
import { beneGesseritCard } from './bene-gesserit/powers.ts';
import { choamCard } from './choam/powers.ts';
import { nexusDeck } from './deck/powers.ts';
import { ecazCard } from './ecaz/powers.ts';
import { emperorCard } from './emperor/powers.ts';
import { fremenCard } from './fremen/powers.ts';
import { guildCard } from './guild/powers.ts';
import { harkonnenCard } from './harkonnen/powers.ts';
import { ixiansCard } from './ixians/powers.ts';
import { moritaniCard } from './moritani/powers.ts';
import { nexusCardsPresentation } from './presentation.ts';
import { richeseCard } from './richese/powers.ts';
import { tleilaxuCard } from './tleilaxu/powers.ts';

/** @rule nexus-card.module */
export const nexusCardsPack: Pack = {
  id: 'nexus-cards',
  name: 'Nexus cards',
  kind: 'module',
  uses: [
    'atreides',
    'bene-gesserit',
    'choam',
    'duke',
    'ecaz',
    'emperor',
    'fremen',
    'guild',
    'harkonnen',
    'ixians',
    'moritani',
    'richese',
    'tleilaxu',
  ],
  presentation: nexusCardsPresentation,
  ...joinGroups(
    nexusDeck,
    atreidesCard,
    beneGesseritCard,
    emperorCard,
    fremenCard,
    guildCard,
    harkonnenCard,
    ixiansCard,
    tleilaxuCard,
    choamCard,
    richeseCard,
    ecazCard,
    moritaniCard,
  ),
};
