// A toy faction, whole. It has no audit of its own, so its hints have their own words and cite general claims.
import { defineFaction, section, type Presentation } from '../../../engine/board/index.ts';
import type { Pack, Seat } from '../../../engine/kernel/index.ts';
import { CharityBonus } from '../../../engine/phases/index.ts';

declare module '../../../engine/kernel/state.ts' {
  interface Factions {
    smugglers: 'smugglers';
  }
}

const SMUGGLERS = 'smugglers' as const satisfies Seat;

const sheet = defineFaction({
  id: SMUGGLERS,
  name: 'Smugglers',
  spice: 7,
  forces: { 'habbanya-sietch': 4 },
  freeRevivals: 2,
  leaders: {
    captain: ['The Captain', 5],
    pilot: ['The Pilot', 4],
    fence: ['The Fence', 3],
    lookout: ['The Lookout', 2],
    cook: ['The Cook', 1],
  },
});

const skim = CharityBonus.on((_scene, seat, bonus) => bonus + (seat === SMUGGLERS ? 1 : 0));

const SKIM = ['They take 1 more spice with CHOAM Charity.', 'charity.top-up'] as const;

const presentation: Presentation = {
  faction: {
    mark: 'S',
    colour: '#0b6e75',
    ink: 'light',
    tagline: 'Skims a little from every handout.',
    figures: { spice: 'setup.assets', revival: 'setup.assets', leaders: 'setup.assets' },
    forces: ['4 forces in Habbanya Sietch, and 16 in reserves.', 'setup.assets'],
    advantages: [SKIM],
    alliance: [],
    advanced: [],
  },
  markers: () => [
    {
      id: 'false-ledger',
      name: 'False ledger',
      holder: SMUGGLERS,
      status: 'It never leaves their seat.',
      sections: [section('Effect', SKIM)],
    },
  ],
};

export const smugglersPack: Pack = {
  id: SMUGGLERS,
  name: 'Smugglers',
  kind: 'faction',
  presentation,
  parts: [sheet, skim],
};
