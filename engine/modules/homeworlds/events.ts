import { describeGroup, type Group, type PieceId, type TerritoryId } from '../../board/index.ts';
import { defineEvents, event, type Seat } from '../../kernel/index.ts';

export const worldEvents = defineEvents('homeworlds', {
  transferred: event(
    'homeworld.emperor-transfer',
    ({ seat, group, from, to }: { seat: Seat; group: Group; from: TerritoryId; to: TerritoryId }, wording) =>
      `moved ${describeGroup(wording, seat, group)} from ${wording.name(from)} to ${wording.name(to)}.`,
  ),
  deployed: event(
    null,
    ({ seat, group, to }: { seat: Seat; group: Group; to: PieceId }, wording) =>
      `deployed ${describeGroup(wording, seat, group)} to ${wording.name(to)}.`,
  ),
  occupied: event(null, ({ world }: { world: TerritoryId }, { name }) => `occupied ${name(world)}.`),
  occupationEnded: event(null, ({ world }: { world: TerritoryId }, { name }) => `ceased to occupy ${name(world)}.`),
  incomeShared: event(
    'homeworld.occupied-share',
    ({ spice, ally }: { spice: number; ally: Seat }, { name }) => `passed ${spice} spice to ${name(ally)}.`,
  ),
  occupierIncome: event(
    null,
    ({ spice, world }: { spice: number; world: TerritoryId }, { name }) =>
      `took ${spice} spice as the occupier of ${name(world)}.`,
  ),
});
