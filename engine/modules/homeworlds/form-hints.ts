import { groupHints, type PackHints } from '../../board/pack-hints.ts';
import type { Hint } from '../../board/presentation.ts';
import { LICENCE_HINT } from '../../factions/moritani/form-hints.ts';

const STAY: Hint = ['How many go. Any that do not go stay at home.', 'deploy.decline'];

export const homeworldHints: PackHints = {
  forms: {
    transfer: {
      from: ['Forces go from this world to your other one. It uses your move.', 'homeworld.emperor-transfer'],
      ...groupHints('go', 'homeworld.emperor-transfer'),
    },
    'share-income': {
      spice: ['Your ally gets this much of what the occupation has just paid you.', 'homeworld.occupied-share'],
    },
    deploy: {
      to: ['The Fedaykin just revived go straight there, for nothing.', 'deploy.southern-hemisphere'],
      elite: STAY,
    },
    'deploy-free': {
      to: ['The forces just revived free go straight there, for nothing.', 'deploy.tleilax'],
      forces: STAY,
    },
    reinforce: { to: ['One force from your reserves lands here, for nothing.', 'caladan.high'] },
    'divert-card': { for: ['Who gets the extra card that the Harkonnen would have drawn.', 'giedi-prime.occupied'] },
    'offer-passage': {
      to: ['This faction may use its shipment to cross the planet, or to go to or from any world.', 'junction.high'],
      rate: {
        hint: ['What such a shipment will cost it.', 'junction.high'],
        options: { half: ['Half the usual fare.', 'junction.high'], full: ['The usual fare.', 'junction.high'] },
      },
    },
    'purge-card': { card: ['You pay 2 spice, and this card is discarded.', 'kaitain.high'] },
    grumman: {
      operation: {
        hint: ['The bank then pays you 4 spice.', 'grumman.add'],
        options: {
          add: ['One from your supply joins a stronghold that already has one.', 'grumman.add'],
          remove: ['It leaves the board without being revealed.', 'grumman.add'],
        },
      },
      token: ['The token that is added or taken off. Nobody else sees which.', 'grumman.stack-view'],
      nexus: LICENCE_HINT,
      at: ['Where it is added or taken off.', 'grumman.add'],
    },
    'discard-down': {
      card: ['This card is discarded, since your hand is over its limit without Tupile.', 'tupile.occupied'],
    },
    inspect: {
      target: [
        "You learn this faction's spice, and one count of its cards. It works once for each faction.",
        'tupile.low',
      ],
      count: {
        hint: ['Which of its cards are counted.', 'tupile.low'],
        options: {
          weapon: ['How many weapons it holds.', 'tupile.low'],
          defense: ['How many defenses it holds.', 'tupile.low'],
        },
      },
    },
  },
};
