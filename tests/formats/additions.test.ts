// Packs gain cards, tokens and factions. The frozen saves must open and end as if they had not.
import { describe, expect, onTestFinished, test } from 'vitest';
import * as z from 'zod';
import * as board from '../../engine/board/index.ts';
import { createBot } from '../../engine/bots/index.ts';
import { AMBASSADORS } from '../../engine/factions/ecaz/ambassadors/names.ts';
import { TERRORS } from '../../engine/factions/moritani/terror/stock.ts';
import { engine, packs, save } from '../../engine/index.ts';
import { defineRuling, defineSlice, Engine } from '../../engine/kernel/index.ts';
import { TOKENS } from '../../engine/modules/discoveries/catalog.ts';
import { SKILLS } from '../../engine/modules/leader-skills/deck/cards.ts';
import { NEXUS_CARDS } from '../../engine/modules/nexus-cards/deck/cards.ts';
import { TECH_TOKENS } from '../../engine/modules/tech-tokens/tokens.ts';
import { dune } from '../../engine/phases/index.ts';
import { must, sample, samplesOf } from './games.ts';

const NEW = 'planted';
const SAVES = samplesOf('save');

/** A faction's pack, with a sixth leader on its sheet. */
function withNewLeader(pack) {
  const parts = pack.parts.map((part) => {
    const sheet = part.entries.map(({ value }) => value).find((value) => value?.freeRevivals !== undefined);
    if (!sheet) return part;
    const leaders = Object.fromEntries(sheet.leaders.map(({ id, name, strength }) => [id, [name, strength]]));
    return board.defineFaction({ ...sheet, leaders: { ...leaders, [`${NEW}-${pack.id}`]: ['Planted', 9] } });
  });
  return { ...pack, parts };
}

/** A later engine, with one more of everything until the test ends. */
function laterEngine() {
  for (const list of [AMBASSADORS, TERRORS, SKILLS, NEXUS_CARDS, TECH_TOKENS, TOKENS.Hiereg]) {
    list.push(NEW);
    onTestFinished(() => void list.pop());
  }
  const card = { id: NEW, name: 'Planted', copies: 2, summary: '', claim: NEW, classes: [], slots: [], nameable: true };
  const parts = [
    board.defineCards(card),
    board.ExtraCopies.add('karama', 'shield'),
    board.ExtraSpiceCards.add(board.WORM, NEW),
    board.ExtraTraitorCards.add(NEW),
    defineSlice({ id: NEW, zone: 'hidden', schema: z.number(), initial: () => 0 }),
    defineRuling({ id: NEW, claim: NEW, question: '', readings: { yes: '' }, default: () => 'yes' }),
  ];
  const sheet = { id: 'house', name: 'House', spice: 5, forces: {}, freeRevivals: 1, leaders: { heir: ['Heir', 1] } };
  return new Engine(dune, [
    ...packs.map(withNewLeader),
    { id: NEW, name: 'Planted', kind: 'core', parts },
    { id: 'house', name: 'House', kind: 'faction', parts: [board.defineFaction(sheet)] },
  ]);
}

function ending(by, text) {
  const bot = createBot('easy', 1);
  const { state } = must(by.load(text));
  while (!state.table.outcome) {
    const [seat] = by.awaiting(state);
    must(by.applyInPlace(state, seat, bot.act(by.view(state, seat))));
  }
  return must(by.load(save(state))).state;
}

function edited(name, change) {
  const json = JSON.parse(sample(name));
  change(json.state);
  return JSON.stringify(json);
}

test.for(SAVES)('%s ends the same, whatever has been added since', { timeout: 60_000 }, (name) => {
  const { table, own, hidden, components, random } = ending(engine, sample(name));
  const later = ending(laterEngine(), sample(name));
  const { [NEW]: slice, ...slices } = later.hidden.packs;
  expect(slice).toBe(0);
  expect([later.table, later.own, { ...later.hidden, packs: slices }]).toEqual([table, own, hidden]);
  expect([later.components, later.random]).toEqual([components, random]);
  expect(later.ruleset.lacks['Treachery card'].toSorted()).toEqual(['karama', NEW, NEW, 'shield']);
  expect(Object.keys(later.ruleset.lacks).sort()).toEqual(Object.keys(components).sort());
});

test('a new game from the ruleset of an old one has the additions, and an older engine says which it lacks', () => {
  const later = laterEngine();
  const { ruleset } = must(later.load(sample(SAVES[0]))).state;
  const { state } = must(later.createGame({ ...ruleset, modules: [], rulings: {}, seed: 1 }));
  expect(state.ruleset.lacks).toBeUndefined();
  expect(state.components['Treachery card']).toContain(NEW);
  expect(must(later.load(save(state))).state).toEqual(state);
  delete state.ruleset.rulings[NEW];
  expect(engine.load(save(state)).refusal.message).toContain('that this version of dune-audit does not have');
});

describe.for([SAVES[0], SAVES.at(-1)])('%s is still damaged', (name) => {
  const DAMAGE = {
    'a lost card': [({ hidden }) => hidden.treacheryDeck.pop(), 'is missing'],
    'a doubled card': [({ hidden }) => hidden.treacheryDeck.push('shield'), '"shield" is there too often'],
    'a card from after it began': [({ hidden }) => hidden.treacheryDeck.push(NEW), 'is no Treachery card of this game'],
    'a seventh worm': [({ hidden }) => hidden.spiceDeck.push(board.WORM), 'is there too often'],
    'a lost Traitor card': [({ hidden }) => hidden.traitorDeck.pop(), 'is missing'],
    'a lost Nexus card': [({ hidden }) => hidden.packs['nexus-deck'].pop(), 'not in exactly one place'],
    'a lost card that it claims to lack': [
      ({ hidden, ruleset }) => (ruleset.lacks = { 'Treachery card': [hidden.treacheryDeck.pop()] }),
      'is missing',
    ],
    'a quoted number': [({ table }) => (table.turn = String(table.turn)), 'table.turn'],
  };

  test.for(Object.keys(DAMAGE))('by %s', (kind) => {
    const [change, words] = DAMAGE[kind];
    expect(laterEngine().load(edited(name, change)).refusal.message).toContain(words);
  });
});

test('a version 1 save gets the components of its own packs, and of a pack from outside the project', () => {
  const card = { id: NEW, name: 'Planted', copies: 1, summary: '', claim: NEW, classes: [], slots: [] };
  const house = new Engine(dune, [...packs, { id: NEW, name: NEW, kind: 'module', parts: [board.defineCards(card)] }]);
  const factions = ['atreides', 'choam', 'moritani', 'richese'];
  for (const advanced of [false, true]) {
    const { state } = must(house.createGame({ factions, advanced, modules: ['choam-cards', NEW], seed: 1 }));
    const text = JSON.stringify({ format: 'dune-audit-save', version: 1, state: { ...state, components: undefined } });
    const { components } = must(house.load(text)).state;
    expect(components['Treachery card']).toContain(NEW);
    expect(components.leader.includes('auditor')).toBe(advanced);
  }
});
