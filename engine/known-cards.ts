// Follows, through a game, the face-down cards that a position stated or that a seat knows the place of.
import { Peeks, SecretPiles, someoneKnows, type Deck, type Peek } from './board/index.ts';
import type { Rules, State } from './kernel/index.ts';

/** Something for each face-down pile: the board's own, and each pack's decks by the id of their slice. */
type ByPile<T> = Record<'row' | 'treachery' | 'spice' | 'traitor', T> & Record<string, T>;

/** Whether each card of each pile is known, top first. */
export type Known = Partial<Record<string, boolean[]>>;

/** The keys of a position that stack a deck. */
export interface Stated {
  'treachery-deck'?: readonly string[];
  'spice-deck'?: readonly string[];
  'traitor-deck'?: readonly string[];
  packs?: Record<string, unknown>;
}

interface Card {
  id: string;
  known: boolean;
}

/** A run of cards this long does not outlast a shuffle by chance. */
const UNSHUFFLED_RUN = 5;

function packDecks(rules: Rules): Deck[] {
  return rules.all(SecretPiles).flatMap((pile) => ('deck' in pile ? [pile.slice] : []));
}

export function pilesOf(rules: Rules, { hidden }: State): ByPile<string[]> {
  const { row, treacheryDeck, spiceDeck, traitorDeck } = hidden;
  const decks = Object.fromEntries(packDecks(rules).map((deck) => [deck.id, deck.get(hidden)]));
  return { row, treachery: treacheryDeck, spice: spiceDeck, traitor: traitorDeck, ...decks };
}

/** The decks that share no card with the row. */
export function sideDecks(rules: Rules): string[] {
  return ['spice', 'traitor', ...packDecks(rules).map(({ id }) => id)];
}

export function someoneSees(rules: Rules, state: State, cards: Peek['sees']): boolean {
  return rules.all(Peeks).some(({ slice, sees }) => sees === cards && someoneKnows(state, slice));
}

function unknown(ids: readonly string[]): Card[] {
  return ids.map((id) => ({ id, known: false }));
}

/** Takes each card out of `loose`. One that is not there came from a seat, which knows it. */
function takeFrom(loose: Card[], ids: readonly string[]): Card[] {
  const take = (id: string): Card => {
    const index = loose.findLastIndex((card) => card.id === id);
    return index < 0 ? { id, known: true } : loose.splice(index, 1)[0];
  };
  return ids.toReversed().map(take).reverse();
}

/** A deck after cards were drawn from its top, or put on either end from `loose`; nothing if it was shuffled. */
function follow(deck: readonly Card[], ids: readonly string[], loose: Card[] = []): Card[] | undefined {
  for (let drawn = 0; drawn <= deck.length; drawn++) {
    const run = deck.slice(drawn);
    if (run.length < UNSHUFFLED_RUN && run.length !== ids.length && (drawn > 0 || run.length === 0)) continue;
    const top = ids.findIndex((_id, start) => run.every(({ id }, index) => ids[start + index] === id));
    if (top >= 0)
      return [...takeFrom(loose, ids.slice(0, top)), ...run, ...takeFrom(loose, ids.slice(top + run.length))];
  }
  return undefined;
}

/** `states` starts with the position as it was staged. */
export function knownAfter(rules: Rules, position: Stated, states: readonly State[]): Known {
  const staged = pilesOf(rules, states[0]);
  const stacked = (pile: string, top: unknown): Card[] =>
    staged[pile].map((id, index) => ({ id, known: Array.isArray(top) && index < top.length }));
  const piles: ByPile<Card[]> = {
    row: [],
    treachery: stacked('treachery', position['treachery-deck']),
    spice: stacked('spice', position['spice-deck']),
    traitor: stacked('traitor', position['traitor-deck']),
  };
  for (const { id } of packDecks(rules)) piles[id] = stacked(id, position.packs?.[id]);
  for (const [index, state] of states.entries()) {
    const now = pilesOf(rules, state);
    const { row, treachery } = piles;
    const deck = follow(treachery, now.treachery, [...row]);
    const drawn = treachery.filter((card) => !deck?.includes(card));
    const reshuffled = deck ? [] : unknown(states[Math.max(0, index - 1)].hidden.treacheryDiscards);
    piles.treachery = deck ?? unknown(now.treachery);
    piles.row = takeFrom(now.row.length > row.length ? [...reshuffled, ...row, ...drawn] : row, now.row);
    for (const pile of sideDecks(rules)) piles[pile] = follow(piles[pile], now[pile]) ?? unknown(now[pile]);

    const seen = [
      ...(someoneSees(rules, state, 'row') ? piles.row : []),
      ...(someoneSees(rules, state, 'top-of-row') ? piles.row.slice(0, 1) : []),
      ...(someoneSees(rules, state, 'top-of-spice-deck') ? piles.spice.slice(0, 1) : []),
    ];
    for (const card of seen) card.known = true;
  }
  return Object.fromEntries(Object.entries(piles).map(([pile, cards]) => [pile, cards.map(({ known }) => known)]));
}
