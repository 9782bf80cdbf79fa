import { defineEvents, event, type Seat } from '../../kernel/index.ts';

export const guildEvents = defineEvents('guild', {
  incomeReceived: event('guild.income', ({ spice }: { spice: number }) => `received ${spice} spice for that shipment.`),
  incomeDenied: event(
    'karama.guild-income',
    ({ spice }: { spice: number }) => `saw the ${spice} spice go to the bank.`,
  ),
  halfPriceDenied: event('karama.guild-rate', () => 'had no half price for this shipment.'),
  transportDenied: event('karama.guild-transport', () => 'could carry nothing from the board for this shipment.'),
  wentOutOfOrder: event('guild.timing', () => 'took its turn out of order.'),
  turnPutOff: event('guild.timing', () => 'put off its turn.'),
  timingDenied: event('karama.guild-timing', () => 'had to keep to storm order this turn.'),
  shipmentStopped: event(
    'guild.special-karama',
    ({ shipper }: { shipper: Seat }, { name }) => `stopped the shipment of ${name(shipper)}.`,
  ),
});
