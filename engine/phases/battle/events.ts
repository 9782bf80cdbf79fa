import { namesOf, type CardId, type LeaderId, type TerritoryId } from '../../board/index.ts';
import { defineEvents, event, isEvent, type GameEvent, type Seat } from '../../kernel/index.ts';
import { describePlan, type Plan } from './plan.ts';

interface Totals {
  loser: Seat;
  total: number;
  against: number;
  /** What was counted, where that is not strength. */
  measure?: string;
  /** Why the winner took a tie. */
  tie?: string;
}

export const battleEvents = defineEvents('battle', {
  attacked: event(
    'battle.aggressor',
    ({ defender, territory }: { defender: Seat; territory: TerritoryId }, { name }) =>
      `attacked ${name(defender)} in ${name(territory)}.`,
  ),
  leaderless: event('battle.leaderless', () => 'had no leader or Cheap Hero to play.'),
  planSealed: event('battle.steps', () => 'sealed a plan.'),
  planRevealed: event('battle.steps', (plan: Plan, wording) => `revealed ${describePlan(wording, plan)}.`),
  traitorBarred: event(null, ({ reason }: { reason: string }) => reason),
  traitorCalled: event(null, ({ leader }: { leader: LeaderId }, { name }) => `called ${name(leader)} as a traitor.`),
  dialRaised: event(
    null,
    ({ strength, source }: { strength: number; source: string }) => `added ${strength} to the dial, for ${source}.`,
  ),
  won: event(
    null,
    ({ total, against, measure, tie }: Totals) =>
      `won, ${total} to ${against}${measure ? ` in ${measure}` : ''}${tie ? `, ${tie}` : ''}.`,
  ),
  wonByTreachery: event('battle.traitor-winner', () => 'won by treachery, and lost nothing.'),
  twoTraitors: event('battle.two-traitors', () => 'Both leaders were traitors, and nobody won.'),
  explosion: event(
    'card.explosion',
    ({ territory }: { territory: TerritoryId }, { name }) =>
      `The Lasgun struck a Shield, and ${name(territory)} was laid waste.`,
  ),
  bounty: event(null, ({ spice }: { spice: number }) => `took ${spice} spice from the bank for the fallen.`),
  supportPaid: event('battle.support-payment', ({ spice }: { spice: number }) => `paid ${spice} spice in support.`),
  cardsDiscarded: event(
    null,
    ({ cards }: { cards: readonly CardId[] }, wording) => `discarded ${namesOf(wording, cards)}.`,
  ),
  cardsKept: event(
    'battle.winner-cards',
    ({ cards }: { cards: readonly CardId[] }, wording) => `kept ${namesOf(wording, cards)}.`,
  ),
});

/** How a battle was decided. */
export interface Verdict {
  event: GameEvent;
  by: 'totals' | 'treachery' | 'explosion';
  winner: Seat | null;
  totals?: Partial<Record<Seat, number>>;
  measure?: Totals['measure'];
}

/** The first verdict among some events. */
export function verdictIn(events: readonly GameEvent[]): Verdict | undefined {
  const betrayals = [battleEvents.wonByTreachery.type, battleEvents.twoTraitors.type];
  for (const event of events) {
    const winner = event.faction;
    if (betrayals.includes(event.type)) return { event, winner, by: 'treachery' };
    if (event.type === battleEvents.explosion.type) return { event, winner, by: 'explosion' };
    if (!isEvent(event, battleEvents.won)) continue;
    const { total, loser, against, measure } = event.data;
    return { event, winner, by: 'totals', totals: { [winner as Seat]: total, [loser]: against }, measure };
  }
  return undefined;
}
