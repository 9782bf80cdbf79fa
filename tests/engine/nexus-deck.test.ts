import { expect, test } from 'vitest';
import { createGame } from '../../engine/index.ts';
import { NEXUS_CARDS } from '../../engine/modules/nexus-cards/deck/cards.ts';
import { redeal } from '../../engine/redeal.ts';

const start = (seed) =>
  createGame({ factions: ['atreides', 'guild', 'emperor'], modules: ['nexus-cards'], seed }).state;
const deckOf = (state) => state.hidden.packs['nexus-deck'];

test('a new game shuffles all the Nexus cards by its seed', { meta: { claims: ['nexus-card.deck'] } }, () => {
  expect(deckOf(start(1)).toSorted()).toEqual(NEXUS_CARDS.toSorted());
  expect(deckOf(start(1))).toEqual(deckOf(start(1)));
  expect(deckOf(start(1))).not.toEqual(deckOf(start(2)));
});

test('a redeal shuffles the Nexus deck', () => {
  const [known, dealt] = [deckOf(start(1)), deckOf(redeal(start(1), 'another'))];
  expect(dealt).not.toEqual(known);
  expect(dealt.toSorted()).toEqual(known.toSorted());
});
