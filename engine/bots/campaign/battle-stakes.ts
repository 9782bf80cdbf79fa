import { comradesOf, fieldedStacks, sizeOf, stacksIn, territoryOf, type Group } from '../../board/index.ts';
import type { Front } from '../../phases/index.ts';
import type { Mind } from '../mind.ts';
import { Outlook } from './outlook.ts';

/** What a battle is worth in the game as a whole. */
export interface BattleStakes {
  /** Winning with some forces left, over losing. */
  prize(left: Group): number;
  /** That, with none left. */
  barren: number;
  /** What one spice is worth, and what is left of the worth of all that is kept for later turns. */
  spice: number;
  future: number;
}

function withoutSide(mind: Mind, { territory, opponent }: Front): Mind {
  const beaten = comradesOf(mind, opponent, territory);
  const forces = mind.table.forces.filter(({ seat, at }) => !beaten.includes(seat) || territoryOf(at) !== territory);
  return { ...mind, table: { ...mind.table, forces } };
}

export function battleStakes(mind: Mind, front: Front): BattleStakes {
  const { seat, own } = mind;
  const before = new Outlook(mind);
  const lost = new Outlook(withoutSide(mind, { ...front, opponent: seat }), { loser: seat, winner: front.opponent });
  const won = new Outlook(withoutSide(mind, front), { loser: front.opponent, winner: seat });
  const others = fieldedStacks(mind, seat).filter(({ at }) => territoryOf(at) !== front.territory);
  const [{ at }] = stacksIn(mind, front.territory, seat);
  const placing = { stacks: others, spice: own.spice, shipped: 0 };
  const baseline = lost.worthOf(placing) - before.spoilsIn(at);
  const prize = (left: Group): number => {
    const stacks = sizeOf(left) > 0 ? [...others, { seat, at, ...left, advisors: false }] : others;
    return won.worthOf({ ...placing, stacks }) - baseline;
  };
  return {
    prize,
    barren: prize({ normal: 0, elite: 0 }),
    spice: before.worthOfOneSpice(own.spice),
    future: before.future,
  };
}
