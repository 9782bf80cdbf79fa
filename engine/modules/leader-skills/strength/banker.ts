import { pay } from '../../../board/index.ts';
import type { Part } from '../../../kernel/index.ts';
import { BeforeResolution, opponentOf, sidesOf, StakeLimit } from '../../../phases/index.ts';
import { fightsWith } from '../deck/skilled.ts';
import { strengthEvents } from './events.ts';

const CLAIM = 'skills.spice-banker.battle';
export const MOST_STAKED: number = 3;

/** @rule skills.spice-banker.battle */
const allowStake: Part = StakeLimit.on((sight, leader, allowed) =>
  fightsWith(sight, leader, 'spice-banker') ? { most: MOST_STAKED, claim: CLAIM } : allowed,
);

/**
 * @rule skills.spice-banker.battle
 * @rule skills.spice-banker.stake
 */
const payStake: Part = BeforeResolution.on((game, battle) => {
  const { plans, betrayed } = battle;
  for (const seat of sidesOf(battle)) {
    const { stake, leader } = plans[seat];
    const winsByTraitor = betrayed.includes(opponentOf(battle, seat)) && !betrayed.includes(seat);
    if (!stake || winsByTraitor) continue;
    pay(game, seat, stake);
    game.tell(seat, strengthEvents.stakePaid({ spice: stake, leader }));
  }
}, 'cost');

export const banker: Part[] = [allowStake, payStake];
