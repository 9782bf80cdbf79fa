import * as z from 'zod';
import { PilesApart, type CardId } from '../../board/index.ts';
import { defineSlice, type Own, type Part, type Slice } from '../../kernel/index.ts';
import { RICHESE } from './sheet.ts';

export const CACHE: readonly CardId[] = [
  'distrans',
  'juice-of-sapho',
  'karama',
  'mirror-weapon',
  'nullentropy-box',
  'ornithopter',
  'portable-snooper',
  'residual-poison',
  'semuta-drug',
  'stone-burner',
];

/** @rule richese.cache */
export const cache: Slice<CardId[], Own> = defineSlice({
  id: 'cache',
  zone: { seats: [RICHESE] },
  schema: z.array(z.string()),
  initial: () => [...CACHE],
  // The table can count the cache, so it knows an empty one.
  vary: (cards) => (cards.length === 0 ? cards : [...cards, 'lasgun']),
});

export const richeseCache: Part[] = [
  cache,
  PilesApart.add({ cards: CACHE, pile: (game) => cache.get(game.own(RICHESE)) }),
];
