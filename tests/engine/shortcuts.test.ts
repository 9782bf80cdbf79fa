import { expect, test } from 'vitest';
import { createBot, heededOffers } from '../../engine/bots/index.ts';
import { engine, packs, type State } from '../../engine/index.ts';
import { Offers } from '../../engine/kernel/index.ts';

function newGame(modules: string[] = []): State {
  const factions = ['atreides', 'bene-gesserit', 'emperor', 'harkonnen', 'choam', 'richese'];
  const created = engine.createGame({ factions, advanced: true, modules, seed: 'shortcuts' });
  if (!created.ok) throw new Error(created.refusal.message);
  return created.state;
}

test.each(['medium', 'hard'] as const)(
  'a glance holds what a view does, and a %s bot answers both alike',
  (level) => {
    const state = newGame(packs.filter(({ kind }) => kind === 'module').map(({ id }) => id));
    const [viewing, glancing] = [createBot(level, 1), createBot(level, 1)];
    while (!state.table.outcome && state.table.turn < 4) {
      const [seat] = engine.awaiting(state);
      const view = engine.view(state, seat);
      const glance = engine.glance(state, seat, (rules) => rules.all(Offers));
      const question = { ...glance.question, title: glance.question?.title };
      expect({ ...glance, frames: glance.frames, question }).toEqual(view);
      const action = viewing.act(view)!;
      expect(glancing.act(engine.glance(state, seat, heededOffers))).toEqual(action);
      expect(engine.applyInPlace(state, seat, action).ok).toBe(true);
    }
  },
  60_000,
);

test.each<[string, (state: State) => unknown]>([
  ['is missing', ({ hidden }) => hidden.treacheryDeck.pop()],
  ['is missing', ({ hidden }) => (hidden.spiceDeck[0] = 'nowhere')],
  ['is there too often', ({ hidden }) => hidden.traitorDeck.push(hidden.traitorDeck[0])],
  ['is missing', ({ own }) => own.richese.leaders.pop()],
  ['starred forces, not', ({ table }) => table.players.emperor.tanks.elite++],
  [
    'starred forces, not',
    ({ table }) => table.forces.push({ seat: 'emperor', at: 'carthag', normal: 1, elite: 0, advisors: false }),
  ],
  ['its own circle', ({ table }) => (table.players.emperor.circle = table.players.choam.circle)],
])('a state that was sound is found broken each time that it is checked: %s', (words, damage) => {
  const state = newGame();
  expect(engine.brokenInvariant(state)).toBeUndefined();
  damage(state);
  expect(engine.brokenInvariant(state)).toContain(words);
  expect(engine.brokenInvariant(state)).toContain(words);
});
