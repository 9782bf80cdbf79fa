import { namesIfAny, sliceWords, type Presentation } from '../../board/index.ts';
import { isEvent } from '../../kernel/index.ts';
import { spentDancers } from './dancers/stock.ts';
import { revivalEvents } from './revival/events.ts';
import { regrown } from './revival/gholas.ts';

export const tleilaxuPresentation: Presentation = {
  faction: {
    mark: 'T',
    colour: '#b9a0f0',
    ink: 'dark',
    tagline: 'Is paid for revivals, and steals victories with Face Dancers.',
    figures: { spice: 'e1.starting-values', revival: 'e1.starting-values', leaders: 'e1.leaders' },
    forces: ['All 20 forces in reserves.', 'e1.starting-values'],
    advantages: [
      'tleilaxu.dancers.setup',
      'tleilaxu.dancers.reveal',
      'tleilaxu.dancers.replace',
      'tleilaxu.dancers.swap',
      'tleilaxu.income.paid',
      'tleilaxu.income.free',
      'tleilaxu.revival.unlimited',
      'tleilaxu.revival.half-price',
      'tleilaxu.limit',
      ['They may sell a faction its dead leader early, at their own price.', 'tleilaxu.early-leader'],
      'tleilaxu.zoal.strength',
    ],
    alliance: ['tleilaxu.alliance'],
    allyGains: ['Revival at half price.', 'tleilaxu.alliance'],
    advanced: ['tleilaxu.ghola'],
    specialKarama: 'tleilaxu.special-karama',
    names: { traitors: 'Face Dancers' },
    discs: { zoal: 'X' },
  },
  cancelled: {
    'tleilaxu.dancers.swap': 'tleilaxu.karama.swap',
    'tleilaxu.revival.unlimited': ['The Tleilaxu keep to the usual limit this turn.', 'tleilaxu.karama.limit'],
    'tleilaxu.revival.half-price': 'tleilaxu.karama.discount',
    'tleilaxu.alliance': 'tleilaxu.karama.discount',
    'tleilaxu.limit': ['That limit is not raised this turn.', 'tleilaxu.karama.limit'],
    'tleilaxu.income.paid': 'tleilaxu.karama.income',
    'tleilaxu.ghola': 'tleilaxu.karama.ghola',
    'tleilaxu.early-leader': 'tleilaxu.karama.early-leader',
  },
  slices: [
    sliceWords(spentDancers, (scene, leaders) => ['Face Dancers revealed', namesIfAny(scene, leaders)]),
    sliceWords(regrown, (scene, leaders) => ['Tleilaxu gholas', namesIfAny(scene, leaders)]),
  ],
  effects: {
    'revival-limit-raised': () => ['Revival', 'up to 5 forces, by grant of the Tleilaxu'],
    'half-price-granted': () => ['Revival', 'at half price, by grant of the Tleilaxu'],
    'revival-stopped': () => ['Revival', 'stopped by the Tleilaxu'],
  },
  thwarted: (event) => (isEvent(event, revivalEvents.stopped) ? event.data.target : null),
};
