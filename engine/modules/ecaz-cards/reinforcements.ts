import { homePiles, kill, reservesOf, sizeOf, spreadOver } from '../../board/index.ts';
import { illegal, type Part } from '../../kernel/index.ts';
import { BeforeResolution, cardsIn, DialBonuses, PlanCardBar } from '../../phases/index.ts';
import { sidePlaying, slotCard } from './slot-card.ts';

const CARD = 'reinforcements';
const COST = 3;
const BONUS = 2;

/** @rule reinforcements.requirement */
const needsReserves: Part = PlanCardBar.on((sight, { card }) =>
  card === CARD && sizeOf(reservesOf(sight, sight.seat)) < COST
    ? illegal('reinforcements.requirement', `That takes ${COST} forces in reserves.`)
    : undefined,
);

/**
 * @rule reinforcements.bonus
 * @rule reinforcements.score-only
 */
const addTwo: Part = DialBonuses.on((scene, { seat, plans }, bonuses) =>
  cardsIn(scene, plans[seat]).includes(CARD)
    ? [...bonuses, { strength: BONUS, claim: 'reinforcements.bonus', source: 'Reinforcements' }]
    : bonuses,
);

/**
 * Paid whatever the outcome, ordinary forces first.
 * @rule reinforcements.cost
 * @rule reinforcements.cost.after-totals
 * @rule q.reinforcements-cost
 */
const payInForces: Part = BeforeResolution.on((game, battle) => {
  const seat = sidePlaying(game, battle, CARD);
  if (!seat) return;
  const reserves = reservesOf(game, seat);
  const normal = Math.min(COST, reserves.normal);
  const group = { normal, elite: Math.min(COST - normal, reserves.elite) };
  for (const part of spreadOver(homePiles(game, seat), group)) kill(game, seat, part, 'reinforcements.cost', 'price');
}, 'cost');

export const reinforcements: Part[] = [
  slotCard({
    id: CARD,
    name: 'Reinforcements',
    claim: 'reinforcements.bonus',
    summary: 'In a battle plan, adds 2 to the dial for 3 forces from reserves.',
  }),
  needsReserves,
  addTwo,
  payInForces,
];
