import { fixtureSchema, play, runsOf } from '../../engine/staging/index.ts';
import { pagesOf } from '../../site/src/table/session/script.ts';
import { turnTo } from '../../site/src/table/session/session.ts';

/** Each side holds a card and a traitor that nothing else at the table names. */
export const BATTLE = {
  title: 'A battle for Carthag',
  claims: ['battle.total'],
  modes: ['basic', 'advanced'],
  position: {
    seats: ['emperor', 'harkonnen', 'guild'],
    phase: 'battle',
    emperor: { spice: 7, hand: ['crysknife', 'baliset'], traitors: ['umman-kudu'], forces: { carthag: 5 } },
    harkonnen: { spice: 23, hand: ['snooper', 'hajr'], traitors: ['soo-soo-sook'], forces: { carthag: 4 } },
  },
  steps: [
    { harkonnen: { plan: { leader: 'feyd-rautha', dial: 9 } }, refused: 'illegal' },
    { harkonnen: { plan: { leader: 'feyd-rautha', defense: 'snooper', dial: 2 } }, note: 'The defender seals first.' },
    {
      emperor: { plan: { leader: 'caid', weapon: 'crysknife', dial: 1 } },
      expect: { harkonnen: { tanks: 4 }, emperor: { spice: 13 } },
    },
  ],
};

export const SHIPMENT = {
  title: 'The Emperor ships',
  claims: ['shipment.sequence'],
  modes: ['basic'],
  position: { seats: ['emperor', 'harkonnen'], phase: 'shipment', storm: 4, emperor: { spice: 6 } },
  steps: [{ emperor: { ship: { to: 'arrakeen', forces: 1 } }, expect: { emperor: { spice: 5 } } }],
};

export const VOICE = {
  title: 'The Voice bars a Shield',
  claims: ['bg.voice'],
  position: {
    seats: ['bene-gesserit', 'harkonnen'],
    phase: 'battle',
    'bene-gesserit': { forces: { carthag: 3 } },
    harkonnen: { hand: ['shield'], forces: { carthag: 3 } },
  },
  steps: [{ hold: true, expect: { question: 'bg.voice' } }],
};

export const COLLECTION = {
  title: 'Spice is collected as the phase opens',
  claims: ['collection.rate'],
  position: {
    seats: ['emperor', 'harkonnen'],
    phase: 'collection',
    spice: { 'red-chasm': 8 },
    emperor: { spice: 0, forces: { 'red-chasm': 2 } },
  },
  steps: [{ expect: { emperor: { spice: 4 } } }],
};

export function sessionOf(written) {
  const playthrough = play(runsOf(fixtureSchema.parse(written))[0]);
  if (playthrough.failure) throw new Error(playthrough.failure.message);
  return turnTo(pagesOf(playthrough), 0);
}
