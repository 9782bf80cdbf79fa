import { gatherHints, groupHints, type PackHints } from '../../board/pack-hints.ts';

export const discoveryHints: PackHints = {
  forms: {
    'vote-nexus': {
      nexus: [
        'There is a Nexus, where alliances are made and broken, only if more than half say yes.',
        'great-maker.vote',
      ],
    },
    'ride-maker': {
      to: ['Any number of your reserves may ride the Great Maker to this place.', 'great-maker.ride'],
      ...groupHints('come from your reserves', 'great-maker.ride'),
    },
    'stash-discard': { card: ['This card is discarded, since your hand is over its limit.', 'discovery.card-stash'] },
    'enter-location': {
      from: [
        'These forces may move into the new location, using neither your shipment nor your move.',
        'discovery.free-entry',
      ],
      ...gatherHints('move in', 'discovery.free-entry'),
    },
    'nudge-storm': {
      sectors: [
        'The storm moves this far: one sector less than it would have, or one more.',
        'discovery.testing-station',
      ],
    },
  },
};
