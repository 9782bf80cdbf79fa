import { IXIANS } from '../../../factions/ixians/sheet.ts';
import type { Part } from '../../../kernel/index.ts';
import { defineNexusCancel } from '../deck/index.ts';

/** @rule nexus-ixian.betrayal */
export const stopBiddingPower: Part = defineNexusCancel({
  card: IXIANS,
  form: { type: 'nexus-ixian-betrayal', label: 'Betrayal: stop the Ixian power', claim: 'nexus-ixian.betrayal' },
  powers: ['ixians.bidding.pool', 'ixians.technology'],
});
