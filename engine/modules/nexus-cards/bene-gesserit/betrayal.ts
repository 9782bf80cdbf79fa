import { BENE_GESSERIT } from '../../../factions/bene-gesserit/sheet.ts';
import type { Part } from '../../../kernel/index.ts';
import { defineNexusCancel } from '../deck/index.ts';

/** @rule nexus-bg.betrayal */
export const stopVoice: Part = defineNexusCancel({
  card: BENE_GESSERIT,
  form: { type: 'nexus-bg-betrayal', label: 'Betrayal: stop the Voice', claim: 'nexus-bg.betrayal' },
  powers: ['bg.voice'],
});
