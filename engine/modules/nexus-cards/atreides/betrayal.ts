import { ATREIDES } from '../../../factions/atreides/sheet.ts';
import type { Part } from '../../../kernel/index.ts';
import { defineNexusCancel } from '../deck/index.ts';

/** @rule nexus-atreides.betrayal */
export const stopPrescience: Part = defineNexusCancel({
  card: ATREIDES,
  form: { type: 'nexus-atreides-betrayal', label: 'Betrayal: stop the prescience', claim: 'nexus-atreides.betrayal' },
  powers: ['atreides.prescience'],
});
