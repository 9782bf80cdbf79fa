import * as z from 'zod';
import {
  attempt,
  choice,
  defineDecision,
  defineEffect,
  definePower,
  defineRuling,
  denyPower,
  seatedSchema,
  type EffectDef,
  type FrameDef,
  type Game,
  type Part,
  type Power,
  type Ruling,
  type Seated,
} from '../../../kernel/index.ts';
import {
  AfterHandsDeclared,
  mayBid,
  AfterRowDealt,
  AfterRowSold,
  BeforeRowSold,
  RowSize,
} from '../../../phases/index.ts';
import { cache } from '../cache.ts';
import { RICHESE } from '../sheet.ts';
import { CacheSale, sellFromCache } from './cache-sale.ts';
import { auctionEvents } from './events.ts';

const POSITION = 'richese.auction.position';
/** Its value says when this phase's card from the cache is sold. */
const Announced: EffectDef<'first' | 'last'> = defineEffect('cache-auction', 'phase');

const missing: Ruling<'restored' | 'short'> = defineRuling({
  id: 'cache-missing',
  claim: 'q.cache-missing',
  question: 'With no card sold from the cache, is the row still one card short?',
  readings: {
    restored: 'A card from the deck takes its place.',
    short: 'The row is one card short all the same.',
  },
  default: () => 'restored',
});

const firstSale: Ruling<'before-look' | 'after-look'> = defineRuling({
  id: 'cache-first',
  claim: 'richese.auction.position.ixians',
  question: 'Is a first cache auction held before the Ixians see the row?',
  readings: {
    'before-look': 'Before they see it.',
    'after-look': 'After they have put a card back.',
  },
  default: () => 'before-look',
  formerly: 'after-look',
});

/** @rule richese.auction.position */
const Announce: FrameDef<Seated> = defineDecision({
  kind: 'cache-position',
  schema: seatedSchema,
  title: () => 'Richese to say whether the card from the cache is sold first or last.',
  form: {
    type: 'cache-position',
    label: 'Announce the cache auction',
    claim: POSITION,
    fields: () =>
      choice({
        name: 'when',
        label: 'Sell it',
        claim: POSITION,
        values: ['first', 'last'] as const,
        names: { first: 'First', last: 'Last' },
      }),
  },
  run(game, { seat }, when) {
    Announced.set(game, null, when);
    game.tell(seat, auctionEvents.saleAnnounced({ when }));
  },
});

const auction: Power<null> = definePower({
  id: 'richese.auction.required',
  schema: z.null(),
  /** @rule richese.karama.auction */
  resolve(game) {
    game.push(Announce, { seat: RICHESE });
  },
  /** @rule richese.karama.auction */
  deny: (game, use) => denyPower(game, use, auctionEvents.saleDenied()),
});

/** @rule richese.auction.required.full-hands */
function anybodyMayBid(game: Game): boolean {
  return game.rules.seats.some((seat) => mayBid(game, seat));
}

/**
 * @rule richese.auction.required
 * @rule q.cache-missing
 */
const declare: Part = AfterHandsDeclared.on((game) => {
  if (cache.get(game.own(RICHESE)).length > 0 && anybodyMayBid(game))
    attempt(game, auction.use(RICHESE, 'auction a card from the cache', null));
});

/**
 * @rule richese.auction.required
 * @rule richese.auction.count
 * @rule q.cache-missing
 */
const oneFewer: Part = RowSize.on((scene, _query, cards) =>
  Announced.has(scene) || missing.in(scene) === 'short' ? cards - 1 : cards,
);

/**
 * @rule richese.auction.position
 * @rule richese.auction.last-after-pass
 */
function sellIf(game: Game, when: 'first' | 'last'): void {
  if (Announced.get(game) === when) sellFromCache(game);
}

/** @rule richese.auction.position.ixians */
function sellFirst(game: Game, moment: 'before-look' | 'after-look'): void {
  if (firstSale.in(game) === moment) sellIf(game, 'first');
}

export const cacheAuction: Part[] = [
  Announced,
  missing,
  firstSale,
  Announce,
  auction,
  declare,
  oneFewer,
  CacheSale,
  AfterRowDealt.on((game) => sellFirst(game, 'before-look'), 'sale'),
  BeforeRowSold.on((game) => sellFirst(game, 'after-look')),
  AfterRowSold.on((game) => sellIf(game, 'last')),
];
