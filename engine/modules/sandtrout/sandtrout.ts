import * as z from 'zod';
import {
  breakAlliance,
  ExtraSpiceCards,
  PiecesElsewhere,
  AfterStaging,
  removeOne,
  stormOrder,
  without,
} from '../../board/index.ts';
import {
  defineEffect,
  defineRuling,
  defineSlice,
  type EffectDef,
  type Part,
  type Ruling,
  type Slice,
} from '../../kernel/index.ts';
import {
  BlowSize,
  IsIgnoredOnTurnOne,
  AfterOddCardTurned,
  AfterSpiceBlown,
  TURNED,
  IsWormVoided,
} from '../../phases/index.ts';
import { sandtroutEvents } from './events.ts';

export const SANDTROUT = 'sandtrout';

/** Lasts from a voided worm to the next Spice card. */
const Doubling: EffectDef = defineEffect('sandtrout-doubling', 'cleared');

/** Whether the card lies set aside, waiting for a worm. */
export const waiting: Slice<boolean> = defineSlice({
  id: 'sandtrout-waiting',
  zone: 'table',
  schema: z.boolean(),
  initial: () => false,
});

const firstTurn: Ruling<'waits' | 'reshuffled'> = defineRuling({
  id: 'sandtrout-turn-one',
  claim: 'q.sandtrout-turn-one',
  question: 'What becomes of a Sandtrout that is turned on turn 1?',
  readings: {
    waits: 'It waits for a worm, as on any turn.',
    reshuffled: 'It is shuffled back, like a worm.',
  },
  default: () => 'waits',
  presets: { 'treachery-online': 'reshuffled' },
});

/** @rule q.sandtrout-turn-one */
const ignoreAtFirst: Part = IsIgnoredOnTurnOne.on((scene, card, ignored) =>
  card === SANDTROUT ? firstTurn.in(scene) === 'reshuffled' : ignored,
);

/**
 * Alliances end as the card is turned. While it waits, nothing bars a new one.
 * @rule cards.sandtrout.alliances
 * @rule cards.sandtrout.worm.void
 * @rule enemy.sandtrout
 */
const appear: Part = AfterOddCardTurned.on((game, { card }) => {
  if (card !== SANDTROUT) return;
  removeOne(game.table.spiceDiscards, SANDTROUT);
  waiting.set(game.table, true);
  game.announce(sandtroutEvents.turned(), TURNED);
  for (const seat of stormOrder(game)) breakAlliance(game, seat, 'cards.sandtrout.alliances');
});

/**
 * @rule cards.sandtrout.worm
 * @rule cards.sandtrout.worm.void
 * @rule cards.sandtrout.double
 * @rule cards.sandtrout.summons
 */
const voidWorm: Part = IsWormVoided.on((game, _worm, voided) => {
  Doubling.clear(game);
  if (!waiting.get(game.table)) return voided;
  waiting.set(game.table, false);
  game.table.spiceDiscards.push(SANDTROUT);
  Doubling.set(game, null);
  game.announce(sandtroutEvents.wormHeldOff(), TURNED);
  return true;
});

/** @rule cards.sandtrout.double */
const doubleNextCard: Part[] = [
  BlowSize.on((scene, _at, spice) => (Doubling.has(scene) ? spice * 2 : spice)),
  AfterSpiceBlown.on((game) => Doubling.clear(game)),
  AfterOddCardTurned.on((game) => Doubling.clear(game)),
];

export const sandtrout: Part[] = [
  sandtroutEvents,
  Doubling,
  ExtraSpiceCards.add(SANDTROUT),
  waiting,
  firstTurn,
  ignoreAtFirst,
  appear,
  voidWorm,
  ...doubleNextCard,
  PiecesElsewhere.on((game, stock, held) =>
    stock === 'Spice card' && waiting.get(game.table) ? [...held, SANDTROUT] : held,
  ),
  AfterStaging.on(({ table, hidden }) => {
    if (!waiting.get(table)) return;
    hidden.spiceDeck = without(hidden.spiceDeck, [SANDTROUT]);
    table.spiceDiscards = without(table.spiceDiscards, [SANDTROUT]);
  }),
];
