import { counted, sliceWords, WORM, type Presentation } from '../../board/index.ts';
import { describePlan } from '../../phases/index.ts';
import { notebook, peekedCard } from './auction-peek.ts';
import { disclosurePresentation } from './disclosure-words.ts';
import { seenPlan } from './full-plan.ts';
import { battleLosses } from './kwisatz-haderach.ts';
import { nextBlow } from './spice-peek.ts';

export const atreidesPresentation: Presentation = {
  faction: {
    mark: 'A',
    colour: '#1f7a3d',
    ink: 'light',
    tagline: 'Sees the cards for sale, the next spice blow and part of an enemy plan.',
    figures: { spice: 'setup.assets', revival: 'setup.assets', leaders: 'setup.assets' },
    forces: ['10 forces in Arrakeen, and 10 in reserves.', 'setup.assets'],
    advantages: ['atreides.auction-peek', 'atreides.spice-peek', 'atreides.prescience'],
    alliance: ['atreides.ally'],
    allyGains: ["Prescience against the ally's opponents.", 'atreides.ally'],
    advanced: [
      ['The Kwisatz Haderach awakens once they have lost 7 forces in battles.', 'atreides.kh-awaken'],
      'atreides.kh-use',
      'atreides.kh-bonus',
      'atreides.kh-loyalty',
    ],
    specialKarama: 'atreides.special-karama',
  },
  cancelled: {
    'atreides.auction-peek': 'karama.atreides-auction',
    'atreides.spice-peek': 'karama.atreides-spice',
    'atreides.prescience': 'karama.atreides-prescience',
    'atreides.kh-use': 'karama.atreides-kh',
  },
  shared: [disclosurePresentation],
  slices: [
    sliceWords(peekedCard, ({ rules }, card) => ['On the block', rules.name(card)], { foresees: 'auction' }),
    sliceWords(notebook, ({ rules }, notes) => [
      'Seen sold',
      notes.map(({ seat, card }) => `${rules.name(card)} to ${rules.name(seat)}`).join(', '),
    ]),
    sliceWords(nextBlow, ({ rules }, card) => ['Next blow', card === WORM ? 'Shai-Hulud' : rules.name(card)]),
    sliceWords(battleLosses, (_scene, lost) => ['Lost in battle', lost > 0 ? counted(lost, 'force') : '']),
    sliceWords(
      seenPlan,
      (scene, { seat, plan }) => ['Plan seen', `${scene.rules.name(seat)}: ${describePlan(scene, plan)}`],
      { foresees: 'battle' },
    ),
  ],
};
