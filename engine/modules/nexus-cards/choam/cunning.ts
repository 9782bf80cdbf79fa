import { playable } from '../../../board/index.ts';
import { StandInRights } from '../../../factions/choam/economy/stand-in.ts';
import { CHOAM } from '../../../factions/choam/sheet.ts';
import type { Part } from '../../../kernel/index.ts';
import { mayUse, playNexusCard } from '../deck/index.ts';

const CLAIM = 'nexus-choam.cunning';

/** @rule nexus-choam.cunning */
export const anyCardIsWorthless: Part = StandInRights.add({
  claim: CLAIM,
  cards: (sight) => (mayUse(sight, { card: CHOAM, panel: 'cunning' }) ? playable(sight.own) : []),
  spend(game) {
    playNexusCard(game, CHOAM, CLAIM);
  },
});
