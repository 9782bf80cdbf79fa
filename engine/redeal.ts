import { nextBlow } from './factions/atreides/spice-peek.ts';
import { nextStorm, STORM_CARDS, stormCard } from './factions/fremen/storm-deck.ts';
import { poolSeen } from './factions/ixians/bidding/sight.ts';
import { cloneState, pickAtRandom, seedRandom, shuffled, type Slice, type State } from './kernel/index.ts';
import { redealTokens } from './modules/discoveries/tokens/redeal.ts';
import { drawPile as nexusDeck } from './modules/nexus-cards/deck/stock.ts';
import { BiddingPhase } from './phases/bidding/bidding.ts';

function someoneKnows(state: State, slice: Slice<unknown>): boolean {
  return Object.values(state.own).some((own) => [slice.get(own) ?? []].flat().length > 0);
}

/** How many cards at the head of the auction row a seat may have seen, or put there. */
function seenOfRow(state: State): number {
  if (someoneKnows(state, poolSeen)) return state.hidden.row.length;
  return state.stack.at(-1)?.kind === BiddingPhase.kind ? 0 : 1;
}

/**
 * The same position under a new seed, with the face-down cards shuffled, so that whoever holds its save cannot foresee
 * them. Every view stays as it was, and a card that a seat is looking at stays in its place.
 */
export function redeal(known: State, seed: string): State {
  const state = { ...cloneState(known), random: seedRandom(seed) };
  const { hidden, random } = state;
  const unseenRow = hidden.row.splice(seenOfRow(state));
  hidden.treacheryDeck = shuffled(random, [...unseenRow, ...hidden.treacheryDeck]);
  hidden.row.push(...hidden.treacheryDeck.splice(0, unseenRow.length));
  hidden.spiceDeck.push(...shuffled(random, hidden.spiceDeck.splice(someoneKnows(state, nextBlow) ? 1 : 0)));
  hidden.traitorDeck = shuffled(random, hidden.traitorDeck);
  if (nexusDeck.id in hidden.packs) nexusDeck.set(hidden, shuffled(random, nexusDeck.get(hidden)));
  if (stormCard.get(hidden) && !someoneKnows(state, nextStorm))
    stormCard.set(hidden, pickAtRandom(random, STORM_CARDS));
  redealTokens(state);
  return state;
}
