import type { TerritoryId } from '../../board/index.ts';
import { defineEvents, event } from '../../kernel/index.ts';

export const strongholdCardEvents = defineEvents('stronghold-cards', {
  cardTaken: event(
    'strongholds.claim',
    ({ land }: { land: TerritoryId }, { name }) => `took the card for ${name(land)}.`,
  ),
  cardGivenUp: event(
    'strongholds.claim',
    ({ land }: { land: TerritoryId }, { name }) => `gave up the card for ${name(land)}.`,
  ),
  advantageBorrowed: event(
    'strongholds.hms',
    ({ land }: { land: TerritoryId }, { name }) => `took the advantage of ${name(land)} for this battle.`,
  ),
  supportPaid: event(
    'strongholds.arrakeen',
    ({ spice }: { spice: number }) => `had the bank pay ${spice} spice in support.`,
  ),
  dialIncome: event(
    'strongholds.tabr',
    ({ spice }: { spice: number }) => `took ${spice} spice from the bank for the opponent's dial.`,
  ),
  worthlessIncome: event(
    'strongholds.tuek',
    ({ spice }: { spice: number }) => `took ${spice} spice from the bank for playing Worthless cards.`,
  ),
});
