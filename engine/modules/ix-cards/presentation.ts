import type { Presentation } from '../../board/index.ts';

export const ixCardsPresentation: Presentation = {
  cardTimes: {
    amal: 'As a phase starts',
    harvester: 'Just after a spice blow',
    thumper: 'As the Spice Blow starts',
  },
  effects: { 'tooth-withheld': () => ['Poison Tooth', 'not used'] },
};
