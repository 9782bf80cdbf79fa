import type { Presentation } from '../../board/index.ts';

export const harkonnenPresentation: Presentation = {
  faction: {
    mark: 'H',
    colour: '#1b1b22',
    ink: 'light',
    tagline: 'Keeps four traitors, and gets two cards for the price of one.',
    figures: { spice: 'setup.assets', revival: 'setup.assets', leaders: 'setup.assets' },
    forces: ['10 forces in Carthag, and 10 in reserves.', 'setup.assets'],
    advantages: ['harkonnen.traitors', 'harkonnen.starting-cards', 'harkonnen.hand-limit', 'harkonnen.bonus-card'],
    alliance: ['harkonnen.ally'],
    allyGains: ["Their traitors, called against the ally's opponents.", 'harkonnen.ally'],
    advanced: ['harkonnen.capture', 'harkonnen.capture-kill', 'harkonnen.capture-keep'],
    specialKarama: 'harkonnen.special-karama',
  },
  cancelled: {
    'harkonnen.ally': 'karama.harkonnen-ally',
    'harkonnen.bonus-card': 'karama.harkonnen-bonus',
    'harkonnen.capture': 'karama.harkonnen-capture',
  },
};
