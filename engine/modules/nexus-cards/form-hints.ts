import { gatherHints, groupHints, type PackHints } from '../../board/pack-hints.ts';
import { questionHints } from '../../factions/atreides/form-hints.ts';
import { COMMAND_HINTS } from '../../factions/bene-gesserit/form-hints.ts';
import { LANDING_HINTS, noField } from '../../factions/richese/form-hints.ts';

export const nexusCardHints: PackHints = {
  forms: {
    'nexus-atreides-cunning': questionHints('nexus-atreides.cunning'),
    'nexus-atreides-secret-ally': questionHints('nexus-atreides.secret-ally'),
    'nexus-bg-cunning': { '*': ['Yes turns all your advisors in that territory into fighters.', 'nexus-bg.cunning'] },
    'nexus-bg-secret-ally': COMMAND_HINTS,
    'nexus-choam-secret-ally-sell': { card: ['Discard it for 2 spice.', 'nexus-choam.secret-ally-sell'] },
    'nexus-ecaz-betrayal': {
      territory: ["The forces of Ecaz's ally there go to its reserves.", 'nexus-ecaz.betrayal'],
    },
    'nexus-ecaz-secret-ally': {
      target: [
        'They must say whether they hold any of your leaders as a traitor, but not which.',
        'nexus-ecaz.secret-ally',
      ],
    },
    'nexus-emperor-secret-ally-revival': groupHints(
      'return from the Tanks for nothing, beyond your limit',
      'nexus-emperor.secret-ally-revival',
    ),
    'ride-from-afar': {
      from: ['Your forces in any one sand territory may ride this worm.', 'nexus-fremen.cunning'],
      to: ['The riders land here, at any distance.', 'nexus-fremen.cunning'],
      ...gatherHints('ride', 'nexus-fremen.cunning'),
    },
    'return-traitors': {
      leader: ['You give up this card, which is shuffled into the Traitor deck.', 'nexus-harkonnen.cunning'],
      second: ['You give up this one as well.', 'nexus-harkonnen.secret-ally'],
    },
    'nexus-moritani-betrayal': {
      at: ["One Terror token there goes back to Moritani's supply, unseen.", 'nexus-moritani.betrayal'],
      token: ['Which token of the stack goes back. The lowest is 1.', 'nexus-moritani.betrayal'],
    },
    'nexus-moritani-secret-ally': {
      card: ['You keep this one of the cards that you played, although you lost.', 'nexus-moritani.secret-ally'],
    },
    'nexus-richese-cunning': {
      shown: noField([
        'Two No-Fields ship for the price of one force. This one is revealed at once.',
        'nexus-richese.cunning',
      ]),
      token: noField([
        'This one stays face down, and counts as one force until it is revealed.',
        'richese.no-field.presence',
      ]),
      ...LANDING_HINTS,
    },
    'nexus-tleilaxu-secret-ally': {
      leader: ['This leader returns from the Tanks for nothing.', 'nexus-tleilaxu.secret-ally'],
      ...groupHints('return from the Tanks, at 1 spice each', 'nexus-tleilaxu.secret-ally'),
    },
  },
  buttons: {
    'draw-nexus': [
      'You draw a secret card with one use, and discard any that you hold. It is lost if you make an alliance.',
      'nexus-card.replace',
    ],
    'redraw-nexus': [
      "Your own faction's card gives only its Cunning. You may discard it, and draw another.",
      'nexus-card.own-redraw',
    ],
    'nexus-richese-secret-ally-bid': [
      'You discard the card that you have just bought, and draw the top card instead.',
      'q.nexus-richese-printing',
    ],
  },
};
