import type { Pack } from '../kernel/index.ts';
import { battleCards } from './battle/deck.ts';
import { weapons } from './battle/weapons.ts';
import { baseCardEvents } from './events.ts';
import { karamaCancel } from './karama/cancel.ts';
import { karamaCard } from './karama/card.ts';
import { karamaPurchase } from './karama/purchase.ts';
import { karamaShipment } from './karama/shipment.ts';
import { SpecialUsed } from './karama/special.ts';
import { baseCardsPresentation } from './presentation.ts';
import { familyAtomics } from './specials/family-atomics.ts';
import { ghola } from './specials/ghola.ts';
import { hajr } from './specials/hajr.ts';
import { weatherControl } from './specials/weather-control.ts';
import { truthtrance } from './truthtrance/trance.ts';

export const baseCardsPack: Pack = {
  id: 'base-cards',
  name: 'The base Treachery deck',
  kind: 'core',
  presentation: baseCardsPresentation,
  parts: [
    battleCards,
    ...weapons,
    ...familyAtomics,
    ...weatherControl,
    ...hajr,
    ...ghola,
    ...truthtrance,
    karamaCard,
    ...karamaCancel,
    ...karamaShipment,
    ...karamaPurchase,
    SpecialUsed,
    baseCardEvents,
  ],
};
