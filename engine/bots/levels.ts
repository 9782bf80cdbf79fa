export const LEVELS = ['easy', 'medium', 'hard', 'brutal'] as const;
export type Level = (typeof LEVELS)[number];

/** What a level takes into account. Each has all the skills of the one below. */
export interface Skills {
  /** Weighs the enemy's forces before attacking and dialing, and its own needs before bidding. */
  weighsOdds: boolean;
  /** Stops a side that is about to win, and spends Karama and special cards with purpose. */
  plansAhead: boolean;
  /** Chooses a whole battle plan by expected value, using what it has seen of the opponent's cards. Funds its ally, bribes, and stakes all on the last turn. */
  calculates: boolean;
  /** Plans its shipment and move together, by a forecast of who will hold each stronghold when the turn ends. */
  readsThreats: boolean;
}

export function skillsOf(level: Level): Skills {
  const rank = LEVELS.indexOf(level);
  return { weighsOdds: rank >= 1, plansAhead: rank >= 1, calculates: rank >= 2, readsThreats: rank >= 3 };
}
