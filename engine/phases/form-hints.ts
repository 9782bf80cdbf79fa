import { AID_HINT, gatherHints, groupHints, type FormHints, type PackHints } from '../board/pack-hints.ts';
import type { Hint } from '../board/presentation.ts';
import { Cards } from '../board/index.ts';

const MORE_CARGO: Hint = ['More from there may join the same shipment.', 'shipment.destination'];

/** For the classes among `cardKinds`. Those that are one card have that card's summary. */
export const CLASS_HINTS: Readonly<Record<string, Hint>> = {
  'projectile-weapon': ['Any weapon that kills by a projectile.', 'card.projectile'],
  'poison-weapon': ['Any weapon that kills by poison.', 'card.poison'],
  'projectile-defense': ['Any defense against a projectile, such as a Shield.', 'card.projectile'],
  'poison-defense': ['Any defense against poison, such as a Snooper.', 'card.poison'],
  worthless: ['Any card that only fills a slot, to no effect.', 'card.worthless'],
};

/** For `elementField`. */
export const ELEMENT_HINTS: FormHints = {
  leader: {
    hint: ['Adds to your dial, unless killed.', 'battle.total'],
    kind: 'fighter',
  },
  weapon: {
    hint: ['Most kill their leader, unless defended.', 'battle.weapon'],
    // Only a Planetologist is offered a card that has no place in a plan.
    options: (card, { rules }) =>
      rules.find(Cards, card)?.slots.length === 0
        ? ['Adds 2 to the Planetologist, does nothing else, and is discarded.', 'skills.planetologist.battle']
        : undefined,
  },
  defense: ['The right one stops their weapon.', 'battle.weapon'],
  dial: ['The strength that your forces add. A win loses those dialed.', 'battle.winner-forces'],
};

export const phaseHints: PackHints = {
  forms: {
    'keep-traitor': {
      leader: ['If this leader fights against you, you may call the traitor and win outright.', 'battle.traitor-call'],
    },
    'place-forces': {
      '*': ['How many of your starting forces begin in each place. The last place takes the rest.', 'setup.assets'],
      'elite@': ['How many of those are starred forces.', 'fremen.fedaykin.start'],
    },
    'dial-storm': {
      sectors: [
        'You and one other player dial in secret. The storm moves the sum, counterclockwise.',
        'storm.later-move',
      ],
    },
    ally: { with: ['You are allies once both agree, and then win together.', 'alliance.size'] },
    bid: { spice: ['You pay it, and take the card, only if nobody bids more.', 'bidding.win'] },
    'silent-bid': {
      spice: ['One secret bid, which may be 0. The highest wins, and only the winner pays.', 'richese.silent'],
    },
    pay: { aid: AID_HINT },
    revive: groupHints('return from the Tanks to your reserves', 'revival.force-limit'),
    'revive-leader': { leader: ['The leader returns from the Tanks, and can fight again.', 'revival.leader-cost'] },
    ship: {
      from: ['Forces ship from reserves, unless a power lets them ship from the board.', 'shipment.no-return'],
      to: ['Where they arrive. A stronghold is usually half the fare of anywhere else.', 'shipment.cost'],
      ...groupHints('are shipped', 'shipment.destination'),
      'forces@': MORE_CARGO,
      'elite@': MORE_CARGO,
      aid: AID_HINT,
    },
    move: {
      from: ['A move takes any of your forces from one territory.', 'movement.group'],
      to: ['They all end in this one sector.', 'movement.group'],
      ...gatherHints('move', 'movement.group'),
    },
    fight: {
      territory: ['You choose the order of your battles. This one is fought next.', 'battle.aggressor'],
      opponent: ['Whom you fight there first.', 'battle.aggressor'],
    },
    plan: {
      ...ELEMENT_HINTS,
      'kwisatz-haderach': {
        hint: ['He may join your leader, in one territory each turn.', 'atreides.kh-use'],
        options: {
          true: ['Adds 2 if the leader survives, and the leader cannot be called as a traitor.', 'atreides.kh-bonus'],
        },
      },
      support: [
        'A dialed force counts in full if 1 spice backs it, and half if not, unless a power says otherwise. The spice is paid, win or lose.',
        'battle.support',
      ],
      stake: [
        "Each spice adds 1 to the Spice Banker's strength, and is paid, win or lose.",
        'skills.spice-banker.battle',
      ],
      'dialed-elite': [
        'How many starred forces make up the dial. A win loses the forces dialed.',
        'battle.winner-forces',
      ],
      'dialed-forces': [
        'How many ordinary forces make up the dial. A win loses the forces dialed.',
        'battle.winner-forces',
      ],
    },
    discard: { card: ['This card is discarded. You keep those that you do not discard.', 'battle.winner-cards'] },
    bribe: {
      to: ['Who gets the spice.', 'bribe.escrow'],
      spice: [
        'It leaves you at once, and lies in public until they collect it in the next Mentat Pause.',
        'bribe.escrow',
      ],
    },
    confer: { text: ['Only your ally reads it.', 'secrecy.allies'] },
  },
  buttons: {
    'break-alliance': 'alliance.break',
  },
};
