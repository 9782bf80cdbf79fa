import type { Pack } from '../../kernel/index.ts';
import { guildEvents } from './events.ts';
import { shippingIncome } from './income.ts';
import { guildPresentation } from './presentation.ts';
import { guildRates } from './rates.ts';
import { GUILD, guildSheet } from './sheet.ts';
import { stopShipment } from './stop-shipment.ts';
import { guildTiming } from './timing.ts';
import { guildTransport } from './transport.ts';
import { guildVictory } from './victory.ts';

export const guildPack: Pack = {
  id: GUILD,
  name: 'Spacing Guild',
  kind: 'faction',
  presentation: guildPresentation,
  parts: [guildSheet, guildEvents, ...shippingIncome, ...guildRates, ...guildTransport, ...guildVictory],
  advanced: [...guildTiming, ...stopShipment],
};
