import { expect, test } from 'vitest';
import { createBot } from '../../engine/bots/index.ts';
import { engine, load, save, view } from '../../engine/index.ts';
import { play } from '../../engine/staging/index.ts';
import { dealtAfresh } from '../../site/src/play/continue.ts';
import { pagesOf } from '../../site/src/table/session/script.ts';
import { act, stateOf, turnTo } from '../../site/src/table/session/session.ts';
import { must } from '../formats/games.ts';

function opened(position, steps = []) {
  const paths = steps.map((_step, index) => ['steps', index]);
  const playthrough = play({ mode: 'advanced', branch: null, position, steps, paths });
  expect(playthrough.failure).toBeFalsy();
  return { playthrough, session: turnTo(pagesOf(playthrough), Infinity) };
}

/** For each place in a pile, the card that forty deals all left there, or else null. */
function fixed({ playthrough, session }) {
  const deals = Array.from({ length: 40 }, () => dealtAfresh(playthrough, session));
  expect(new Set(deals.map(({ random }) => String(random.key))).size).toBe(deals.length);
  return (pileOf) =>
    pileOf(deals[0].hidden).map((card, at) => (deals.every(({ hidden }) => pileOf(hidden)[at] === card) ? card : null));
}

const only = (pile, ...top) => expect(pile).toEqual(pile.map((_card, at) => top[at] ?? null));

test('every pile is shuffled below the cards that the position states', () => {
  const kept = fixed(
    opened({
      seats: ['emperor', 'guild', 'fremen'],
      modules: ['nexus-cards', 'discoveries'],
      phase: 'revival',
      'treachery-deck': ['lasgun', 'karama'],
      'spice-deck': ['shai-hulud'],
      'traitor-deck': ['caid'],
      packs: { 'nexus-deck': ['ecaz'], 'storm-card': 3, discoveries: { 'gara-kulon': 'shrine' } },
    }),
  );
  only(
    kept((hidden) => hidden.treacheryDeck),
    'lasgun',
    'karama',
  );
  only(
    kept((hidden) => hidden.spiceDeck),
    'shai-hulud',
  );
  only(
    kept((hidden) => hidden.traitorDeck),
    'caid',
  );
  only(
    kept(({ packs }) => packs['nexus-deck']),
    'ecaz',
  );
  expect(kept(({ packs }) => [packs['storm-card'], ...Object.values(packs.discoveries)])).toEqual([3, 'shrine']);
});

test.each([
  [['emperor', 'guild', 'fremen'], [], []],
  [
    ['emperor', 'guild', 'fremen'],
    ['lasgun', 'karama'],
    ['lasgun', 'karama'],
  ],
])('the auction row of %j keeps only what is stated: %j', (seats, top, row) => {
  const kept = fixed(opened({ seats, phase: 'bidding', 'treachery-deck': top }));
  only(
    kept((hidden) => [...hidden.row, ...hidden.treacheryDeck]),
    ...row,
  );
});

test('a card that the Ixians put under the deck stays there', () => {
  const position = { seats: ['ixians', 'guild'], phase: 'bidding', 'treachery-deck': ['lasgun'] };
  const kept = fixed(opened(position, [{ ixians: { 'return-card': { card: 'lasgun', to: 'bottom' } } }]));
  only(
    kept((hidden) => hidden.treacheryDeck.toReversed()),
    'lasgun',
  );
});

test('at any moment the new deal is sound, and no seat sees a change', () => {
  const seats = ['atreides', 'richese', 'ixians', 'fremen'];
  const start = opened({ seats, phase: 'charity' });
  const { playthrough } = start;
  let { session } = start;
  const bot = createBot('medium', 1);
  for (let move = 0; move < 120; move++) {
    const state = stateOf(session);
    if (move % 3 === 0) {
      const dealt = must(load(save(dealtAfresh(playthrough, session)))).state;
      for (const seat of seats) expect(view(dealt, seat)).toEqual(view(state, seat));
      if (state.own.atreides.packs['auction-peek']) expect(dealt.hidden.row[0]).toBe(state.hidden.row[0]);
      if (state.own.atreides.packs['spice-peek']) expect(dealt.hidden.spiceDeck[0]).toBe(state.hidden.spiceDeck[0]);
    }
    const [seat] = engine.awaiting(state);
    ({ session } = must(act(session, seat, bot.act(view(state, seat)), 'bot')));
  }
});
