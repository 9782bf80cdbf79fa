import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { Cards, engine, view } from '../../engine/internal.ts';
import { ALLY_GIVES, CANCELLED, CARD_MOMENTS } from '../../site/src/table/prompt/glosses.ts';
import { obstacleTo, playOf } from '../../site/src/table/prompt/survey.ts';
import { stateOf } from '../../site/src/table/session/session.ts';
import { packs } from '../../engine/dune.ts';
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

describe('the explanations', () => {
  const entries = packs.flatMap(({ parts, advanced = [] }) => [...parts, ...advanced]).flatMap((part) => part.entries);
  const shelved = (name) => entries.filter(({ shelf }) => shelf.name === name).map(({ value }) => value);
  const ids = (name) => [...new Set(shelved(name).map(({ id }) => id))].sort();

  test('cover every power and every faction', () => {
    expect(Object.keys(CANCELLED).sort()).toEqual(ids('powers'));
    expect(Object.keys(ALLY_GIVES).sort()).toEqual(ids('factions'));
  });

  test('say when each card that has no place in a plan is played', () => {
    const specials = shelved(Cards.name).filter(({ slots }) => slots.length === 0);
    expect(specials.length).toBeGreaterThan(0);
    expect(specials.map(({ id }) => id).filter((id) => !CARD_MOMENTS[id])).toEqual([]);
  });

  test('cite claims that exist', () => {
    const audits = readdirSync('audits')
      .filter((name) => !name.includes('.'))
      .map((slug) => readFileSync(`audits/${slug}/index.mdx`, 'utf8'))
      .join();
    const cited = [...Object.values(CANCELLED), ...Object.values(ALLY_GIVES)].map(([, claim]) => claim);
    expect(cited.filter((claim) => !audits.includes(`id="${claim}"`))).toEqual([]);
  });
});
