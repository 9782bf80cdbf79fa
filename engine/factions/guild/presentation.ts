import type { Presentation } from '../../board/index.ts';
import { isEvent } from '../../kernel/index.ts';
import { guildEvents } from './events.ts';

export const guildPresentation: Presentation = {
  faction: {
    mark: 'G',
    colour: '#f58a2e',
    ink: 'dark',
    tagline: 'Is paid when others ship, and wins if nobody else does.',
    figures: { spice: 'setup.assets', revival: 'setup.assets', leaders: 'setup.assets' },
    forces: ["5 forces in Tuek's Sietch, and 15 in reserves.", 'setup.assets'],
    advantages: ['guild.income', 'guild.half-price', 'guild.shipment-kinds', 'guild.special-victory'],
    alliance: ['guild.ally', ['The ally shares its special victory.', 'guild.special-victory']],
    allyGains: ['Shipping and cross-shipping at half price.', 'guild.ally'],
    advanced: ['guild.timing'],
    specialKarama: 'guild.special-karama',
    victory: 'guild.special-victory',
  },
  cancelled: {
    'guild.half-price': 'karama.guild-rate',
    'guild.income': 'karama.guild-income',
    'guild.timing': 'karama.guild-timing',
    'guild.shipment-kinds': 'karama.guild-transport',
  },
  thwarted: (event) => (isEvent(event, guildEvents.shipmentStopped) ? event.data.shipper : null),
};
