// Changes to a position's stand-ins that might let it show a moment that it cannot yet.
import {
  distinct,
  everyTreacheryCard,
  leaderDiscs,
  secret,
  spiceCards,
  traitorCards,
  without,
} from '../../board/index.ts';
import { shown, type Seat, type Value } from '../../kernel/index.ts';
import { pilesOf } from '../../known-cards.ts';
import { BiddingPhase } from '../../phases/index.ts';
import type { SeenMoment } from '../../replay.ts';
import type { Position } from '../fixture.ts';
import type { Fact } from './facts.ts';
import type { Attempt, Follower } from './follow.ts';
import { listAt, valueAt, withList, withValue, type Path } from './paths.ts';
import { faceDownPieces, strangers, type Known } from './stand-ins.ts';

/** More than a phase usually costs. What is not needed is taken away at the end. */
const RICH = 60;
/** How deep in a deck a card is tried. */
const DEPTH = 8;
/** How many moments ahead a card may come to light after it was first needed. */
const LOOK_AHEAD = 12;
const SEEDS = 40;
const KARAMA = 'karama';
const SKILLS = { kind: 'Leader Skill', path: ['packs', 'skill-deck'] };
const KWISATZ = { id: 'kwisatz-haderach', path: ['atreides', 'packs', 'battle-losses'], losses: 7 };

/** Cards of one kind, and where a position may state unseen ones. */
interface Stock {
  cards: readonly string[];
  deck: Path;
  /** The deck as it was staged. */
  order: readonly string[];
  /** A seat's key for those that it holds. */
  held?: string;
}

interface Stuck extends Attempt {
  known: Known;
  suspects: Seat[];
  /** What the moment names, and what the nearest move showed in its place. */
  wanted: Value[];
  found: Value[];
}

function namedIn(facts: readonly Fact[]): Value[] {
  return distinct(facts.flatMap(({ value }) => value ?? []));
}

function stocksOf({ known: { rules }, staged, position }: Stuck): Stock[] {
  const [skills, stacked] = [staged.components[SKILLS.kind] ?? [], listAt(position, SKILLS.path)];
  const { row: _row, treachery, spice, traitor, ...packs } = pilesOf(rules, staged);
  return [
    { cards: everyTreacheryCard(rules), deck: ['treachery-deck'], order: treachery, held: 'hand' },
    { cards: spiceCards(rules), deck: ['spice-deck'], order: spice },
    { cards: traitorCards(rules), deck: ['traitor-deck'], order: traitor, held: 'traitors' },
    { cards: skills, deck: SKILLS.path, order: [...stacked, ...without(skills, stacked)] },
    ...Object.entries(packs).map(([id, order]) => ({ cards: order, deck: ['packs', id], order })),
  ];
}

/** Where there are stand-ins to exchange. The top discard is on show, so it is none. */
function slotsOf({ known, position }: Stuck, { deck, held }: Stock): Path[] {
  const slots = (list: Path): Path[] => listAt(position, list).map((_card, index) => [...list, index]);
  const hands = held ? strangers(known).map((seat) => [seat, held]) : [];
  return [...[deck, ...hands].flatMap(slots), ...(held === 'hand' ? slots(['discards']).slice(0, -1) : [])];
}

function spare({ wanted }: Stuck, { order }: Stock): string | undefined {
  return order.findLast((card) => !wanted.includes(card));
}

/** A card put in a slot: taken from the rest of the deck, or exchanged with a stand-in. */
function* placed(stuck: Stuck, stock: Stock, slot: Path, card: string): Generator<Position> {
  const { position } = stuck;
  const displaced = valueAt(position, slot) ?? spare(stuck, stock);
  if (displaced === card) return;
  const plain = withValue(position, slot, card);
  yield plain;
  for (const other of slotsOf(stuck, stock))
    if (valueAt(position, other) === card) yield withValue(plain, other, displaced);
}

function* inHands(stuck: Stuck, stock: Stock, card: string): Generator<Position> {
  if (!stock.held) return;
  for (const seat of stuck.suspects) {
    const { length } = listAt(stuck.position, [seat, stock.held]);
    for (let index = length; index >= 0; index--) yield* placed(stuck, stock, [seat, stock.held, index], card);
  }
}

/** Two copies in one hand, in place of stand-ins that the seat began with or has drawn since. */
function* inPairs({ position: start, state, suspects }: Stuck, stock: Stock, card: string): Generator<Position> {
  for (const seat of stock.held === 'hand' ? suspects : []) {
    const { hand } = state.own[seat];
    const [began, top] = [[...listAt(start, [seat, 'hand'])], [...stock.order]];
    const others = without(hand, [card, card]);
    for (const [copy] of without([card, card], hand).entries()) {
      const from = [began, top].find((pile) => pile.includes(others[copy]));
      if (from) from[from.indexOf(others[copy])] = card;
      else began.push(card);
    }
    const depth = Math.max(listAt(start, stock.deck).length, top.findLastIndex((id, at) => id !== stock.order[at]) + 1);
    yield withList(withValue(start, [seat, 'hand'], began), stock.deck, top.slice(0, depth));
  }
}

function* inDeck(stuck: Stuck, stock: Stock, card: string, indices: readonly number[]): Generator<Position> {
  for (const index of indices) {
    const top = stock.order.slice(0, Math.max(index + 1, listAt(stuck.position, stock.deck).length));
    yield* placed(
      { ...stuck, position: withValue(stuck.position, stock.deck, top) },
      stock,
      [...stock.deck, index],
      card,
    );
  }
}

/** Where another card came up, the wanted one takes its place, which works through a shuffle too. */
function* inPlaceOfFound(stuck: Stuck, stock: Stock, card: string): Generator<Position> {
  const isWrong = (other: unknown): boolean => stuck.found.includes(other as Value);
  const indices = [...stock.order.keys()].filter((index) => isWrong(stock.order[index]));
  yield* inDeck(stuck, stock, card, indices);
  for (const slot of slotsOf(stuck, stock))
    if (slot[0] !== stock.deck[0] && isWrong(valueAt(stuck.position, slot))) yield* placed(stuck, stock, slot, card);
}

function* nearTop(stuck: Stuck, stock: Stock, card: string): Generator<Position> {
  yield* inDeck(stuck, stock, card, [...stock.order.keys()].slice(0, DEPTH));
}

function* cards(stuck: Stuck, named: readonly Value[], where: typeof nearTop): Generator<Position> {
  for (const stock of stocksOf(stuck))
    for (const card of named) if (stock.cards.includes(card as string)) yield* where(stuck, stock, card as string);
}

function* faces({ known, position }: Stuck, named: readonly Value[]): Generator<Position> {
  for (const { slots, faces: all } of faceDownPieces(known)) {
    for (const face of all.filter((one) => named.includes(one))) {
      const holder = slots.find((slot) => valueAt(position, slot) === face);
      for (const slot of slots.filter((one) => one !== holder))
        yield withValue(holder ? withValue(position, holder, valueAt(position, slot)) : position, slot, face);
    }
  }
}

function* purses({ position, suspects, wanted }: Stuck): Generator<Position> {
  const sums = wanted.filter((value) => typeof value === 'number').filter((sum) => Number.isInteger(sum) && sum > 1);
  for (const spice of distinct([0, 1, ...sums.slice(0, 3).flatMap((sum) => [sum, sum * 2])]))
    for (const seat of suspects) yield withValue(position, [seat, 'spice'], spice);
}

/** One card more or less, for whatever turns on how many a seat holds. */
function* sizes(stuck: Stuck): Generator<Position> {
  for (const stock of stocksOf(stuck)) {
    for (const path of stock.held ? stuck.suspects.map((seat) => [seat, stock.held as string]) : []) {
      const held = listAt(stuck.position, path);
      for (const more of [1, 2, 3, 4]) yield withList(stuck.position, path, [...held, ...stock.order.slice(-more)]);
      if (held.length > 0) yield withList(stuck.position, path, held.slice(0, -1));
    }
  }
}

function* leaders({ known, position, suspects }: Stuck, named: readonly Value[]): Generator<Position> {
  if (named.includes(KWISATZ.id) && suspects.includes('atreides'))
    yield withValue(position, KWISATZ.path, KWISATZ.losses);
  for (const leader of leaderDiscs.in(known.rules).filter((id) => named.includes(id)))
    for (const path of suspects.flatMap((seat) => [
      [seat, 'captives'],
      [seat, 'buried'],
    ]))
      yield withList(position, path, [...listAt(position, path), leader]);
}

/** A deck that ran out, and what came up after it was shuffled. */
function* reshuffles({ position, staged, wanted }: Stuck, discarded: readonly string[]): Generator<Position> {
  if (wanted.includes('blow:reshuffled')) yield withList(position, ['reshuffled', 'spice-deck'], discarded);
  if (!wanted.includes('board:reshuffled')) return;
  const { treacheryDeck: deck, treacheryDiscards: discards } = staged.hidden;
  for (let left = 0; left < 2 * DEPTH; left++)
    yield {
      ...withList(position, ['treachery-deck'], deck.slice(0, left)),
      discards: [...deck.slice(left), ...discards],
    };
}

function isLeftToChance({ events }: SeenMoment): boolean {
  return events.some(({ reveals }) => reveals.includes(secret.random));
}

/** The likeliest first. */
export function* guessesFor(known: Known, follower: Follower, attempt: Attempt): Generator<Position> {
  const { reached, miss, position } = attempt;
  const { events, view } = follower.moments[reached];
  const suspects = follower.suspects(reached);
  const missing = namedIn(miss?.missing ?? []);
  const later = follower.news.slice(reached, reached + LOOK_AHEAD).flat();
  const stuck: Stuck = {
    ...attempt,
    known,
    suspects: reached === 0 ? strangers(known) : suspects,
    // An action or a pack may be named after its card, as a Karama and the Sandtrout are.
    wanted: distinct([...missing, ...events.flatMap(({ kind, type }) => [kind, type.split(':')[0]])]),
    found: namedIn(miss?.surplus ?? []),
  };
  const { wanted } = stuck;
  const soon = without(namedIn(later.filter(({ path }) => suspects.some((seat) => path.includes(seat)))), wanted);
  const lucky = follower.moments.slice(0, reached + 1).findLastIndex(isLeftToChance);
  const seeds = Array.from({ length: SEEDS }, (_, index) => ({ ...position, seed: index + 1 }));
  yield* reshuffles(stuck, view.table.spiceDiscards);
  yield* cards(stuck, wanted, inPlaceOfFound);
  yield* leaders(stuck, wanted);
  yield* cards(stuck, wanted, inHands);
  yield* faces(stuck, wanted);
  yield* cards(stuck, wanted, inPairs);
  yield* cards(stuck, wanted, nearTop);
  if (lucky === reached) yield* seeds;
  // An auction's winner may be asked how to pay because of a Karama that it never plays.
  yield* cards(stuck, [KARAMA], inHands);
  yield* purses(stuck);
  yield* cards(stuck, soon, inHands);
  yield* faces(stuck, soon);
  yield* leaders(stuck, soon);
  yield* sizes(stuck);
  if (lucky >= 0 && lucky < reached) yield* seeds;
}

/** What can be read straight from the moments: the Spice cards that were turned, and the sizes of hands. */
export function firstGuess(known: Known, { moments }: Follower, { position: start, staged }: Attempt): Position {
  const piles = [known.table, ...moments.map(({ view }) => view.table)].map(({ spiceDiscards }) => spiceDiscards);
  const turned = piles.slice(1).flatMap((pile, index) => without(pile, piles[index]));
  let position = withList(start, ['spice-deck'], without(turned, without(turned, staged.hidden.spiceDeck)));
  if (known.table.phase === 'setup') return withList(position, SKILLS.path, staged.components[SKILLS.kind] ?? []);
  const hands = moments.map(({ view }) => shown(view, BiddingPhase)?.hands).find(Boolean);
  const deck = [...staged.hidden.treacheryDeck];
  for (const seat of strangers(known)) {
    position = withValue(position, [seat, 'spice'], RICH);
    position = withList(position, [seat, 'hand'], deck.splice(deck.length - (hands?.[seat] ?? 0)));
  }
  return position;
}
