import { discardAtRandom } from '../../../board/index.ts';
import { CHOAM } from '../../../factions/choam/sheet.ts';
import type { Part } from '../../../kernel/index.ts';
import { defineNexusOffer } from '../deck/index.ts';

const CLAIM = 'nexus-choam.betrayal';

/** @rule nexus-choam.betrayal */
export const forcedDiscard: Part = defineNexusOffer({
  card: CHOAM,
  panel: 'betrayal',
  form: { type: 'nexus-choam-betrayal', label: 'Betrayal: make CHOAM discard', claim: CLAIM },
  timing: 'any-time',
  params: () => null,
  run: (game) => discardAtRandom(game, CHOAM, CLAIM),
});
