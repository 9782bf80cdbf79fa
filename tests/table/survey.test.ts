import { describe, expect, test } from 'vitest';
import { engine, view } from '../../engine/internal.ts';
import { obstacleTo, playOf } from '../../site/src/table/prompt/survey.ts';
import { stateOf } from '../../site/src/table/session/session.ts';
import { AUCTION, PENNILESS, REVIVAL } from './decisions.ts';
import { BATTLE, sessionOf, VOICE } from './positions.ts';

function seenBy(written, seat) {
  const seen = view(stateOf(sessionOf(written)), seat);
  return {
    play: (card) => playOf(seen, engine.rulesFor(seen.ruleset), card),
    obstacle: (type) =>
      obstacleTo(
        seen,
        seen.prompts.find((prompt) => prompt.type === type),
      ),
  };
}

describe('a card in hand', () => {
  test('leads to the action that is open for it, or to the reason against it', () => {
    const { play } = seenBy(AUCTION, 'guild');
    expect(play('karama')).toMatchObject({ prompt: { type: 'karama-purchase' }, obstacle: undefined });
    expect(play('hajr')).toBeUndefined();
    expect(play('tleilaxu-ghola').obstacle.claim).toBe('card.ghola');
  });

  test('goes into its slot of a battle plan', () => {
    expect(seenBy(BATTLE, 'emperor').play('crysknife').choices).toEqual({ weapon: 'crysknife' });
  });

  test('is not played by being named in the Voice', () => {
    const position = { ...VOICE.position, 'bene-gesserit': { hand: ['lasgun'], forces: { carthag: 3 } } };
    expect(seenBy({ ...VOICE, position }, 'bene-gesserit').play('lasgun')).toBeUndefined();
  });
});

test('a form with no legal value is unavailable, with a reason', () => {
  expect(seenBy(PENNILESS, 'harkonnen').obstacle('revive-leader').claim).toBe('revival.leader-cost');
  expect(seenBy(REVIVAL, 'harkonnen').obstacle('revive-leader')).toBeUndefined();
});
