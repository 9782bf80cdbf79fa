import { namesOf, type PieceId, type TerritoryId } from '../../board/index.ts';
import { defineEvents, event } from '../../kernel/index.ts';

export const collectionEvents = defineEvents('collection', {
  collected: event(
    'collection.rate',
    ({ spice, at }: { spice: number; at: PieceId | TerritoryId }, { name }) =>
      `collected ${spice} spice in ${name(at)}.`,
  ),
  strongholdIncome: event(
    'collection.stronghold-income',
    ({ spice, lands }: { spice: number; lands: TerritoryId[] }, wording) =>
      `drew ${spice} spice from ${namesOf(wording, lands)}.`,
  ),
});
