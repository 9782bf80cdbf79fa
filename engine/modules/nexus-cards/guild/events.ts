import { defineEvents, event } from '../../../kernel/index.ts';

export const guildCardEvents = defineEvents('nexus-cards-guild', {
  fareTaken: event(
    'nexus-guild.betrayal',
    ({ spice }: { spice: number }) => `took the ${spice} spice paid for that shipment.`,
  ),
  secondShipmentGranted: event('nexus-guild.cunning', () => 'may make a second shipment.'),
  passageGranted: event(
    'nexus-guild.secret-ally',
    () => 'may ship at half price, across the planet or back to reserves.',
  ),
});
