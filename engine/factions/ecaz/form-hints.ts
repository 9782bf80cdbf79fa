import { freeReturnHints, gatherHints, reserveHints, type PackHints } from '../../board/pack-hints.ts';

export const ecazHints: PackHints = {
  forms: {
    'place-ambassador': {
      token: [
        'It lies face up. When another faction enters, you may trigger it, for yourself or your ally.',
        'ambassador.trigger',
      ],
      at: ['The stronghold where it waits. You cannot move it, or take it back at will.', 'ambassador.no-relocation'],
    },
    ambassador: {
      effect: {
        hint: 'ambassador.ecaz-choice',
        options: {
          duke: ['Duke Vidal joins as one more leader, who is never a traitor.', 'duke.no-traitor'],
          alliance: [
            'If they accept, you are allies at once. If they refuse, you get nothing.',
            'ambassador.alliance-refuse',
          ],
          'alliance-and-loan': [
            'If they accept, you are allies at once, and they have Duke Vidal for this turn.',
            'q.duke-loan',
          ],
        },
      },
      for: ['Whoever is named gets the effect, and makes its choices.', 'ambassador.ally-uses-own'],
    },
    'copy-ambassador': {
      token: ['You get the effect of this Ambassador now. Its token stays in the pool.', 'ambassador.bg-copy-stays'],
    },
    'sell-card': { card: ['Discard it, and the bank pays you 3 spice.', 'ambassador.choam'] },
    'replace-card': { card: ['Discard it, and draw a Treachery card.', 'ambassador.ixian'] },
    relocate: {
      from: [
        'Any of your forces in one territory may go. Your own move is not used up.',
        'ambassador.no-allowance-used',
      ],
      to: ['Anywhere that storm and occupancy allow. No route is needed.', 'ambassador.fremen-no-route'],
      ...gatherHints('go', 'ambassador.fremen'),
    },
    'free-shipment': {
      to: ['Up to 4 forces land here, for nothing. Your own shipment is not used up.', 'ambassador.guild'],
      ...reserveHints('come from your reserves', 'ambassador.guild'),
    },
    'free-revival': freeReturnHints(4, 'ambassador.tleilaxu'),
    'name-lead': { lead: ['The lead makes the plan for you both, with its own leader and cards.', 'occupy.lead-plan'] },
    'propose-split': {
      spice: [
        'Your ally gets the rest. If it does not agree, the spice is halved, with the odd one to your ally.',
        'ecaz.shared-collection',
      ],
    },
  },
  buttons: {
    'lend-duke': [
      'Your new ally has Duke Vidal as a leader, until the end of this turn at the latest.',
      'duke.loan-basic',
    ],
  },
};
