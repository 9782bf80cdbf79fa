import { describeGroup, namesOf, RESERVES, type Group, type PieceId } from '../../board/index.ts';
import { defineEvents, event, type Ruled, type Seat } from '../../kernel/index.ts';
import type { Shipping } from './ship-form.ts';

export type Cargo = Pick<Shipping, 'seat' | 'group' | 'from' | 'to'>;

export function describeShipment(on: Ruled, { seat, group, from, to }: Cargo): string {
  const source = from === RESERVES ? '' : ` from ${on.rules.name(from)}`;
  return `${describeGroup(on, seat, group)}${source} to ${to === RESERVES ? 'reserves' : on.rules.name(to)}`;
}

export const shipmentEvents = defineEvents('shipment', {
  shipped: event(
    null,
    (shipment: Cargo & { cost: number }, wording) =>
      `shipped ${describeShipment(wording, shipment)}, ${shipment.cost > 0 ? `for ${shipment.cost} spice` : 'for nothing'}.`,
  ),
  shipmentWithdrawn: event('karama.retake', () => 'may choose a shipment again.'),
  moved: event(
    null,
    ({ seat, group, from, to }: { seat: Seat; group: Group; from: PieceId[]; to: PieceId }, wording) =>
      `moved ${describeGroup(wording, seat, group)} from ${namesOf(wording, from)} to ${wording.name(to)}.`,
  ),
  moveWithdrawn: event('karama.retake', () => 'may choose a move again.'),
});
