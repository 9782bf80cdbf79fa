import type { Presentation } from '../../board/index.ts';

export const emperorPresentation: Presentation = {
  faction: {
    mark: 'E',
    colour: '#cc2233',
    ink: 'light',
    tagline: 'Is paid for the cards that others buy, and bankrolls an ally.',
    figures: { spice: 'setup.assets', revival: 'setup.assets', leaders: 'setup.assets' },
    forces: ['All 20 forces in reserves.', 'setup.assets'],
    advantages: ['emperor.auction-income'],
    alliance: ['emperor.ally-gift', 'emperor.ally-revival'],
    allyGains: ['Gifts of spice, and up to 3 extra revivals paid for.', 'emperor.ally-gift'],
    advanced: ['emperor.sardaukar', 'emperor.sardaukar-fremen', 'faction.starred-revival'],
    specialKarama: 'emperor.special-karama',
  },
  cancelled: {
    'emperor.auction-income': 'karama.emperor-income',
    'emperor.sardaukar': 'karama.emperor-sardaukar',
    'emperor.ally-gift': 'karama.emperor-gift',
    'emperor.ally-revival': 'karama.emperor-revival',
  },
};
