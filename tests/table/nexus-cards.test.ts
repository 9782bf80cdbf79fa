import { expect, test } from 'vitest';
import { createGame, engine } from '../../engine/index.ts';
import { NEXUS_CARDS } from '../../engine/modules/nexus-cards/deck/cards.ts';
import { markersOf } from '../../site/src/table/presentation.ts';

/** The first of the factions holds the card. */
function drawn(factions, card, seen = true) {
  const { state } = createGame({ factions, modules: ['nexus-cards'], seed: 1 });
  const [holder] = factions;
  state.table.packs['nexus-holders'] = [holder];
  state.own[holder].packs['nexus-card'] = card;
  const scene = { rules: engine.rulesFor(state.ruleset), table: state.table };
  return markersOf(scene, seen ? { [holder]: state.own[holder] } : {}).filter(({ id }) => id.startsWith('nexus-card'));
}

test.each(NEXUS_CARDS)('the %s card shows the panel that applies, and links it to a claim', (card) => {
  const [one, other] = ['atreides', 'guild', 'emperor'].filter((seat) => seat !== card);
  for (const [factions, panel] of [
    [[card, one], 'Cunning'],
    [[one, card], 'Betrayal'],
    [[one, other], 'Secret Ally'],
  ]) {
    const [{ name, sections }] = drawn(factions, card);
    expect(name).toContain(panel);
    expect(sections[0].heading).toBe(panel);
    expect(String(sections[0].hints)).toMatch(new RegExp(`nexus-\\w+\\.${panel.replace(' ', '-')}`, 'i'));
  }
});

test("another player's card is drawn face down, the same whichever it is", () => {
  const [ecaz, choam] = ['ecaz', 'choam'].map((card) => drawn(['guild', 'emperor'], card, false));
  expect(ecaz).toMatchObject([{ holder: 'guild', name: 'Nexus card, face down' }]);
  expect(ecaz).toEqual(choam);
});
