import type { Fare } from '../../phases/index.ts';

/**
 * The total is halved, not each force's price.
 * @rule guild.half-price
 * @rule guild.return-price
 * @rule nexus-guild.secret-ally
 */
export function atGuildRate(fare: Fare, claim: string): Fare {
  return { cost: Math.ceil(fare.cost / 2), claim, bankKeeps: fare.bankKeeps };
}
