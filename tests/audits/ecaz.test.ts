import { expect, test } from 'vitest';
import { createGame, engine, leaderOf, view } from '../../engine/internal.ts';

const STRENGTHS = { 'sanya-ecaz': 4, 'whitmore-bludd': 4, 'ilesa-ecaz': 3, 'rivvy-dinari': 3, 'bindikk-narvi': 2 };
const newGame = (seed) => createGame({ factions: ['ecaz', 'guild'], advanced: true, seed }).state;

test('the discs have their printed strengths', { meta: { claims: ['ecaz.leaders'] } }, () => {
  const scene = { rules: engine.rulesFor(newGame(1).ruleset) };
  for (const [id, strength] of Object.entries({ ...STRENGTHS, 'duke-vidal': 6 }))
    expect(leaderOf(scene, id).strength).toBe(strength);
});

test('any of the five can be the loyal leader, whose card nobody gets', { meta: { claims: ['ecaz.loyalty'] } }, () => {
  const shown = new Set();
  for (let seed = 1; seed <= 40; seed++) {
    const state = newGame(seed);
    const loyal = view(state, null).table.packs['loyal-leader'];
    shown.add(loyal);
    expect([...state.hidden.traitorDeck, ...state.own.ecaz.traitors, ...state.own.guild.traitors]).not.toContain(loyal);
  }
  expect(shown).toEqual(new Set(Object.keys(STRENGTHS)));
});
