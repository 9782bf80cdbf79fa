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

const MODULES = packs.filter(({ kind }) => kind === 'module').map(({ id }) => id);

/** A state less the counts from which the ids of prompts are made. */
function unprompted(state: State) {
  return { ...state, stack: state.stack.map((frame) => ({ ...frame, turns: {} })) };
}

test.each(['medium', 'hard'] as const)(
  'a playout by %s bots goes as the game does through views and apply',
  (level) => {
    let state = newGame(MODULES);
    const playout = engine.playOut(newGame(MODULES), (rules) => heededOffers(rules, [level]));
    const [viewing, glancing] = [createBot(level, 1), createBot(level, 1)];
    while (!state.table.outcome && state.table.turn < 4) {
      expect(playout.awaiting()).toEqual(engine.awaiting(state));
      const [seat] = playout.awaiting();
      const view = engine.view(state, seat);
      const glance = engine.playOut(state, (rules) => rules.all(Offers)).view(seat);
      expect(glance.frames).toEqual(view.frames);
      expect({ ...glance.question, title: glance.question?.title }).toEqual(view.question);
      expect(glance.prompts).toEqual(view.prompts.map((prompt) => ({ ...prompt, id: '' })));

      const action = viewing.act(view)!;
      const quick = glancing.act(playout.view(seat))!;
      expect(quick).toEqual({ ...action, prompt: '' });
      const [played, playedOut] = [engine.apply(state, seat, action), playout.apply(seat, quick)];
      if (!played.ok || !playedOut.ok) throw new Error(`"${action.type}" was refused.`);
      expect(playedOut.events).toEqual(played.events.map((event) => ({ ...event, text: '' })));
      state = played.state;
    }
    expect(playout.state).toEqual(unprompted(state));
  },
  60_000,
);

test('a playout refuses an answer other than the one that was found legal', () => {
  const playout = engine.playOut(newGame(), () => []);
  const [seat] = playout.awaiting();
  const view = playout.view(seat);
  const [prompt] = view.prompts;
  const answers = engine.fill(view, prompt, (_field, legal) => legal[0])!;
  const wrong = { ...answers, [Object.keys(answers)[0]]: 'nonsense' };
  expect(playout.apply(seat, { type: prompt.type, answers: wrong }).ok).toBe(false);
  expect(playout.apply(seat, { type: prompt.type, answers }).ok).toBe(true);
});

test('a playout finds what was broken during an idle pass by the time its window closes', () => {
  const playout = engine.playOut(newGame(), () => []);
  const bot = createBot('medium', 1);
  const next = () => playout.view(playout.awaiting()[0]);
  while (next().question?.kind !== 'attempt') playout.apply(next().seat!, bot.act(next())!);
  playout.state.hidden.traitorDeck.pop();
  const found = playout.awaiting().map((seat) => playout.apply(seat, { type: 'pass' }).ok && playout.brokenInvariant());
  expect(found.at(-1)).toContain('is missing');
});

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
