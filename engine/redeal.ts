import { SecretPiles } from './board/index.ts';
import { engine } from './instance.ts';
import { cloneState, seedRandom, shuffled, type Rules, type State } from './kernel/index.ts';
import { knownAfter, pilesOf, sideDecks, someoneSees, type Known, type Stated } from './known-cards.ts';
import { BiddingPhase } from './phases/bidding/bidding.ts';

/** A position, and every state from its staging on. */
export interface Origin {
  position: Stated;
  states: readonly State[];
}

/** What a state alone shows to be known: the cards at the head of the row that a seat may have seen, or put there. */
function knownIn(rules: Rules, state: State): Known {
  const onOffer = state.stack.at(-1)?.kind !== BiddingPhase.kind;
  return {
    row: someoneSees(rules, state, 'row') ? state.hidden.row.map(() => true) : [onOffer],
    spice: [someoneSees(rules, state, 'top-of-spice-deck')],
  };
}

/**
 * The same position under a new seed, with the face-down cards shuffled, so that whoever holds its save cannot foresee
 * them. Every view stays as it was, and a card that a seat is looking at stays in its place. Given the `origin` of
 * the state, so does whatever its position states, and any card that a seat has put back in a deck.
 */
export function redeal(before: State, seed: string, origin?: Origin): State {
  const state = { ...cloneState(before), random: seedRandom(seed) };
  const rules = engine.rulesFor(state.ruleset);
  const history = origin ? [...origin.states, before] : [];
  const known = origin ? knownAfter(rules, origin.position, history) : knownIn(rules, before);
  const piles = pilesOf(rules, state);
  for (const names of [['row', 'treachery'], ...sideDecks(rules).map((deck) => [deck])]) {
    const places = names.flatMap((name) =>
      piles[name].flatMap((_card, index) => (known[name]?.[index] ? [] : { pile: piles[name], index })),
    );
    const cards = places.map(({ pile, index }) => pile[index]);
    shuffled(state.random, cards).forEach((card, at) => (places[at].pile[places[at].index] = card));
  }
  for (const pile of rules.all(SecretPiles)) if ('redraw' in pile) pile.redraw(state, history, rules);
  return state;
}
