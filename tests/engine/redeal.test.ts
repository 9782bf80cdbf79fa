import { expect, test } from 'vitest';
import { createBot } from '../../engine/bots/index.ts';
import { engine, load, redeal, save, view, type State } from '../../engine/index.ts';

function* positions(factions: string[]): Generator<State> {
  const bot = createBot('medium', 1);
  let played = engine.createGame({ factions, advanced: true, seed: 3 });
  while (played.ok && played.state.table.turn < 3 && !played.state.table.outcome) {
    const { state } = played;
    yield state;
    const [seat] = engine.awaiting(state);
    played = engine.apply(state, seat, bot.act(view(state, seat))!);
  }
}

const seenBy = (state: State, seat: string, slice: string) => state.own[seat]?.packs[slice];

test.each([[['atreides', 'fremen', 'harkonnen']], [['ixians', 'richese', 'atreides']]])(
  'a redeal of %j changes no view and moves no card that a seat is looking at',
  (factions) => {
    const changed = new Set<string>();
    let peeks = 0;
    for (const state of positions(factions)) {
      const dealt = redeal(state, 'another');
      expect(load(save(dealt))).toMatchObject({ ok: true });
      for (const seat of factions) expect(JSON.stringify(view(dealt, seat))).toBe(JSON.stringify(view(state, seat)));
      const [before, after] = [state.hidden, dealt.hidden];
      if (seenBy(state, 'atreides', 'auction-peek') && ++peeks) expect(after.row[0]).toBe(before.row[0]);
      if (seenBy(state, 'atreides', 'spice-peek') && ++peeks) expect(after.spiceDeck[0]).toBe(before.spiceDeck[0]);
      if (seenBy(state, 'fremen', 'storm-peek')) expect(after.packs).toEqual(before.packs);
      if (String(seenBy(state, 'ixians', 'pool-seen') ?? '')) expect(after.row).toEqual(before.row);
      for (const pile of ['treacheryDeck', 'spiceDeck', 'traitorDeck'] as const)
        if (String(after[pile]) !== String(before[pile])) changed.add(pile);
    }
    expect(changed.size).toBe(3);
    expect(peeks).toBeGreaterThan(0);
  },
);
