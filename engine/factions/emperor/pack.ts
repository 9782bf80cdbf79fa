import type { Pack } from '../../kernel/index.ts';
import { allyGift } from './ally-gift.ts';
import { auctionIncome } from './auction-income.ts';
import { emperorEvents } from './events.ts';
import { fundedRevival } from './funded-revival.ts';
import { imperialRevival } from './imperial-revival.ts';
import { emperorPresentation } from './presentation.ts';
import { sardaukar } from './sardaukar.ts';
import { EMPEROR, emperorSheet } from './sheet.ts';

export const emperorPack: Pack = {
  id: EMPEROR,
  name: 'Emperor',
  kind: 'faction',
  presentation: emperorPresentation,
  parts: [emperorSheet, emperorEvents, ...auctionIncome, ...allyGift, ...fundedRevival],
  advanced: [...sardaukar, ...imperialRevival],
};
