import {
  goalOf,
  isSeat,
  LAST_TURN,
  PHASE_NAMES,
  sideOf,
  strongholdsOf,
  victoryCount,
  type Phase,
  type Scene,
  type Seat,
} from '../../../../engine/core.ts';
import { namesOf } from '../words.ts';
import type { Dossier } from './dossiers.ts';
import type { Line } from './lore.ts';

const PHASE_LORE: Readonly<Record<Phase, { always: Line[]; advanced?: Line[] }>> = {
  storm: {
    always: [
      ['Two players each dial 1 to 3 in secret, and the storm moves by the sum.', 'storm.later-move'],
      ['On the first turn they dial 0 to 20.', 'storm.first-move'],
      ['It kills the forces on open sand in every sector that it enters.', 'storm.kills-forces'],
      ['It sweeps away the spice there too.', 'storm.removes-spice'],
      ['The next player ahead of it goes first this turn.', 'game.storm-order'],
    ],
    advanced: [['With the Fremen in play, a Storm card replaces the dials from turn 2.', 'fremen.storm-deck']],
  },
  'spice-blow': {
    always: [
      ['A Spice card is turned, and spice appears where it says.', 'blow.territory'],
      ['From turn 2, a worm devours the forces and spice at the last blow.', 'blow.worm'],
      ['A worm brings a Nexus, where alliances are made and broken.', 'blow.nexus'],
    ],
    advanced: [['There are two blows in each turn.', 'blow.double']],
  },
  charity: { always: [['A player with less than 2 spice may ask to be brought up to 2.', 'charity.top-up']] },
  bidding: {
    always: [
      ['One card is auctioned, face down, for each player with room in hand.', 'bidding.row'],
      ['In turn, each raises the bid or passes.', 'bidding.raise'],
      ['A hand holds 4 cards.', 'bidding.hand-limit'],
      ['A card that draws no bid ends the auctions.', 'bidding.bought-in'],
    ],
  },
  revival: {
    always: [
      ['Each player may bring up to 3 forces from the Tanks to reserves.', 'revival.force-limit'],
      ['Those beyond its free ones cost 2 spice each.', 'revival.force-cost'],
      ['Leaders can be revived once all five have died.', 'revival.leader-gate'],
      ['One may return in each turn, for its strength in spice.', 'revival.leader-cost'],
    ],
  },
  shipment: {
    always: [
      ['In storm order, each player may ship once and then move once.', 'shipment.sequence'],
      ['A force costs 1 spice into a stronghold, and 2 elsewhere.', 'shipment.cost'],
      ['A group moves one territory.', 'movement.range'],
      ['With a force in Arrakeen or Carthag, it may move three.', 'movement.ornithopters'],
      ['A stronghold has room for two factions.', 'movement.stronghold-limit'],
      ['Nothing goes into, out of or through the storm.', 'storm.blocks'],
    ],
  },
  battle: {
    always: [
      ['Opponents that share a territory must fight.', 'battle.required'],
      ['The dial and a surviving leader make up each total, and the higher wins.', 'battle.total'],
      ['The aggressor wins a tie.', 'battle.tie'],
      ['The loser loses all its forces there.', 'battle.loser-forces'],
      ['The winner loses those that it dialed.', 'battle.winner-forces'],
    ],
  },
  collection: {
    always: [
      ['Forces collect the spice in their own sector.', 'collection.sector'],
      ['Each takes 2, or 3 if its faction is in Arrakeen or Carthag.', 'collection.rate'],
    ],
    advanced: [["Arrakeen and Carthag each pay 2 spice, and Tuek's Sietch 1.", 'collection.stronghold-income']],
  },
  mentat: {
    always: [
      ['Bribes are collected, and victory is checked.', 'mentat.steps'],
      ['Three strongholds win alone.', 'victory.solo'],
      ['Allies need four between them.', 'victory.alliance'],
      ['In a game of two, each needs four.', 'victory.two-player'],
    ],
  },
};

export function phaseDossier({ rules, table }: Scene, id: string): Dossier {
  const { always, advanced } = PHASE_LORE[id as Phase];
  return {
    title: PHASE_NAMES[id as Phase],
    standing: `${table.phase === id ? 'The phase now being played' : 'A phase of every turn'}. Factions and cards bend these rules.`,
    passages: [
      { heading: 'What happens', lines: always },
      ...(rules.advanced && advanced ? [{ heading: 'In the Advanced game', lines: advanced }] : []),
    ],
  };
}

const OTHER_VICTORIES: Readonly<Record<string, Line>> = {
  'bene-gesserit': ['The Bene Gesserit take a victory whose winner and turn they foretold.', 'bg.prediction-win'],
  ecaz: ['Ecaz and its ally need only three strongholds, if both are in each.', 'occupy.victory'],
  fremen: ['The Fremen win an undecided game if they have kept the sietches clear.', 'fremen.special-victory'],
  guild: ['The Guild wins a game that nobody else has won.', 'guild.special-victory'],
};

export function victoryDossier(scene: Scene, seat: Seat): Dossier {
  const { rules } = scene;
  const side = sideOf(scene, seat);
  const lands = strongholdsOf(scene, side);
  const extra = victoryCount(scene, side) - lands.length;
  const { strongholds, claim } = goalOf(scene, side);
  return {
    title: `Victory for ${namesOf(rules, side)}`,
    standing: `Holding ${namesOf(rules, lands) || 'no stronghold'}${extra > 0 ? `, with tokens that count as ${extra} more` : ''}.`,
    passages: [
      {
        heading: 'By strongholds',
        lines: [
          [`It takes ${strongholds}, held at a Mentat Pause.`, claim],
          ['One that is shared with an opponent counts for neither.', 'victory.contested'],
        ],
      },
      {
        heading: 'Otherwise',
        lines: [
          [`The game ends after turn ${LAST_TURN}, and somebody wins it then.`, 'victory.order'],
          ...Object.entries(OTHER_VICTORIES).flatMap(([owner, line]) => (isSeat(rules.seats, owner) ? [line] : [])),
        ],
      },
    ],
  };
}
