// The winner of a battle takes one of the loser's Tech Tokens, and a full set counts as a stronghold.
import { sum } from '../../board/index.ts';
import { TECH_TOKENS } from '../../modules/tech-tokens/tokens.ts';

/** A battle to be won with some chance, against a seat with so many tokens. */
export interface Trophy {
  chance: number;
  theirs: number;
}

export const FULL_SET: number = TECH_TOKENS.length;

/** How many tokens a seat can expect to gain in some battles, less those that it can expect to lose. */
export function tokensGained(held: number, trophies: readonly Trophy[]): number {
  return sum(trophies.map(({ chance, theirs }) => chance * Number(theirs > 0) - (1 - chance) * Number(held > 0)));
}

export function chanceOfFullSet(held: number, trophies: readonly Trophy[]): number {
  if (held === FULL_SET) return trophies.reduce((kept, { chance }) => kept * chance, 1);
  return held === FULL_SET - 1 ? (trophies.findLast(({ theirs }) => theirs > 0)?.chance ?? 0) : 0;
}
