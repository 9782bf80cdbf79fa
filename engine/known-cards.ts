// Follows, through a game, the face-down cards that a position stated or that a seat knows the place of.
import { peekedCard } from './factions/atreides/auction-peek.ts';
import { nextBlow } from './factions/atreides/spice-peek.ts';
import { poolSeen } from './factions/ixians/bidding/sight.ts';
import type { Own, Slice, State } from './kernel/index.ts';
import { occupierPeek } from './modules/homeworlds/faces/caladan.ts';
import { drawPile as nexusDeck } from './modules/nexus-cards/deck/stock.ts';

type Pile = 'row' | 'treachery' | 'spice' | 'traitor' | 'nexus';

/** Whether each card of each pile is known, top first. */
export type Known = Record<Pile, boolean[]>;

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

export function pilesOf({ hidden }: State): Record<Pile, string[]> {
  const { row, treacheryDeck, spiceDeck, traitorDeck } = hidden;
  return { row, treachery: treacheryDeck, spice: spiceDeck, traitor: traitorDeck, nexus: nexusDeck.get(hidden) ?? [] };
}

export function someoneKnows<T>(state: State, slice: Slice<T, Own>): boolean {
  return Object.values(state.own).some((own) => [slice.get(own) ?? []].flat().length > 0);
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
export function knownAfter(position: Stated, states: readonly State[]): Known {
  const staged = pilesOf(states[0]);
  const stacked = (pile: Pile, top: unknown): Card[] =>
    staged[pile].map((id, index) => ({ id, known: Array.isArray(top) && index < top.length }));
  const piles: Record<Pile, Card[]> = {
    row: [],
    treachery: stacked('treachery', position['treachery-deck']),
    spice: stacked('spice', position['spice-deck']),
    traitor: stacked('traitor', position['traitor-deck']),
    nexus: stacked('nexus', position.packs?.[nexusDeck.id]),
  };
  for (const [index, state] of states.entries()) {
    const now = pilesOf(state);
    const { row, treachery } = piles;
    const deck = follow(treachery, now.treachery, [...row]);
    const drawn = treachery.filter((card) => !deck?.includes(card));
    const reshuffled = deck ? [] : unknown(states[Math.max(0, index - 1)].hidden.treacheryDiscards);
    piles.treachery = deck ?? unknown(now.treachery);
    piles.row = takeFrom(now.row.length > row.length ? [...reshuffled, ...row, ...drawn] : row, now.row);
    for (const pile of ['spice', 'traitor', 'nexus'] as const)
      piles[pile] = follow(piles[pile], now[pile]) ?? unknown(now[pile]);

    const seen = [
      ...(someoneKnows(state, poolSeen) ? piles.row : []),
      ...(someoneKnows(state, peekedCard) || someoneKnows(state, occupierPeek) ? piles.row.slice(0, 1) : []),
      ...(someoneKnows(state, nextBlow) ? piles.spice.slice(0, 1) : []),
    ];
    for (const card of seen) card.known = true;
  }
  return Object.fromEntries(
    Object.entries(piles).map(([pile, cards]) => [pile, cards.map(({ known }) => known)]),
  ) as Known;
}
