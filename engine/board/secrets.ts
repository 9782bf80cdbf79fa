import type { Seat } from '../kernel/index.ts';

/** The names under which an event declares what it discloses. The Privacy lens excuses those leaks and no others. */
export const secret = {
  hand: (seat: Seat): string => `hand:${seat}`,
  handSize: (seat: Seat): string => `hand-size:${seat}`,
  spice: (seat: Seat): string => `spice:${seat}`,
  aid: (seat: Seat): string => `aid:${seat}`,
  traitors: (seat: Seat): string => `traitors:${seat}`,
  leaders: (seat: Seat): string => `leaders:${seat}`,
  slice: (id: string): string => `slice:${id}`,
  treacheryDeck: 'treachery-deck',
  spiceDeck: 'spice-deck',
  traitorDeck: 'traitor-deck',
  row: 'row',
  sealed: 'sealed',
  random: 'random',
} as const;
