import type { Line } from '../lore.ts';

/** A faction's powers in our own words. Its spice, free revivals and leaders are read from the engine. */
export interface SheetLore {
  /** The claims that give those figures. */
  figures: { spice: string; revival: string; leaders: string };
  forces: Line;
  /** Where its forces start in the Advanced game, if that differs. */
  advancedForces?: Line;
  advantages: Line[];
  alliance: Line[];
  advanced: Line[];
  karama?: Line;
}

export function figuresFrom(start: string, leaders = start): SheetLore['figures'] {
  return { spice: start, revival: start, leaders };
}
