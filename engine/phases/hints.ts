import type { Hint, Phase } from '../board/index.ts';

/** What happens in each phase, and what the Advanced game adds. */
export const PHASE_HINTS: Readonly<Record<Phase, { always: Hint[]; advanced?: Hint[] }>> = {
  storm: {
    always: ['storm.later-move', 'storm.first-move', 'storm.kills-forces', 'storm.removes-spice', 'game.storm-order'],
    advanced: ['fremen.storm-deck'],
  },
  'spice-blow': { always: ['blow.territory', 'blow.worm', 'blow.nexus'], advanced: ['blow.double'] },
  charity: { always: ['charity.top-up'] },
  bidding: { always: ['bidding.row', 'bidding.raise', 'bidding.hand-limit', 'bidding.bought-in'] },
  revival: { always: ['revival.force-limit', 'revival.force-cost', 'revival.leader-gate', 'revival.leader-cost'] },
  shipment: {
    always: [
      'shipment.sequence',
      'shipment.cost',
      'movement.range',
      'movement.ornithopters',
      'movement.stronghold-limit',
      'storm.blocks',
    ],
  },
  battle: { always: ['battle.required', 'battle.total', 'battle.tie', 'battle.loser-forces', 'battle.winner-forces'] },
  collection: { always: ['collection.sector', 'collection.rate'], advanced: ['collection.stronghold-income'] },
  mentat: { always: ['mentat.steps', 'victory.solo', 'victory.alliance', 'victory.two-player'] },
};
