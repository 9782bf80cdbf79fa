export const LEVELS = ['easy', 'medium', 'hard', 'brutal'] as const;
export type Level = (typeof LEVELS)[number];

/** What a level takes into account. Each has all the skills of the one below. */
export interface Skills {
  /** Weighs the enemy's forces before attacking and dialing, and its own needs before bidding. */
  weighsOdds: boolean;
  /** Stops a side that is about to win, and spends Karama and special cards with purpose. */
  plansAhead: boolean;
  /** Chooses a whole battle plan by what it does to the game, and allies by their prospects. Funds its ally, bribes, and stakes all on the last turn. */
  calculates: boolean;
  /** Works out what others will do: the opponent's plan with each likely hand, and who will hold each stronghold when the turn ends. Prices a card by what it adds to the hand. */
  readsThreats: boolean;
}

export function skillsOf(level: Level): Skills {
  const rank = LEVELS.indexOf(level);
  return { weighsOdds: rank >= 1, plansAhead: rank >= 1, calculates: rank >= 2, readsThreats: rank >= 3 };
}
