import type { CardId } from '../../../board/index.ts';
import { defineRegistry, type Game, type Registry, type Sight } from '../../../kernel/index.ts';

/** A right to discard some other card for a Worthless card's power. */
export interface StandInRight {
  claim: string;
  /** The cards that CHOAM could discard by it just now. */
  cards(sight: Sight): readonly CardId[];
  spend(game: Game): void;
}

export const StandInRights: Registry<StandInRight> = defineRegistry('worthless-stand-ins');
