// These rules act while a game is being made, which a fixture counts as staging.
import { expect, test } from 'vitest';
import { createGame, engine, everyTreacheryCard, reservesOf } from '../../engine/internal.ts';
import { cache } from '../../engine/factions/richese/cache.ts';

const newGame = (factions, modules = [], advanced = false) =>
  createGame({ factions, modules, advanced, seed: 1 }).state;
const copies = (cards, card) => cards.filter((each) => each === card).length;
// The deal may have begun by the time that a new game first rests.
const treachery = ({ hidden, own }) => [...hidden.treacheryDeck, ...Object.values(own).flatMap(({ hand }) => hand)];
const traitors = ({ hidden, own }) => [...hidden.traitorDeck, ...Object.values(own).flatMap((seat) => seat.traitors)];
const deckWith = (...modules) => treachery(newGame(['emperor', 'guild'], modules));

test('the Duke starts set aside, once, with Ecaz or Moritani', { meta: { claims: ['duke.setup'] } }, () => {
  const aside = (...factions) => newGame(['emperor', ...factions]).table.asideLeaders;
  expect([aside('ecaz'), aside('moritani'), aside('ecaz', 'moritani')]).toEqual(new Array(3).fill(['duke-vidal']));
  expect(aside('guild')).toEqual([]);
});

test('the three Ecaz cards make a deck of 36, whoever plays', { meta: { claims: ['ecaz-cards.module'] } }, () => {
  const deck = (modules) => newGame(['emperor', 'guild'], modules).hidden.treacheryDeck;
  expect([deck([]).length, deck(['ecaz-cards']).length]).toEqual([33, 36]);
  expect(deck(['ecaz-cards'])).toEqual(expect.arrayContaining(['recruits', 'reinforcements', 'harass-and-withdraw']));
});

test('the fourteen Ixian cards join the 33 of the base deck', { meta: { claims: ['e1.deck'] } }, () => {
  const added = [
    'hunter-seeker',
    'basilia-weapon',
    'poison-blade',
    'poison-tooth',
    'artillery-strike',
    'weirding-way',
    'chemistry',
    'shield-snooper',
    'shield',
    'snooper',
    'kull-wahad',
    'amal',
    'harvester',
    'thumper',
  ];
  expect(deckWith('ix-cards')).toHaveLength(47);
  expect(deckWith('ix-cards').toSorted()).toEqual([...deckWith(), ...added].toSorted());
});

test('the two CHOAM weapons are added, or replace the Ixian copies', { meta: { claims: ['e2.cards.weapons'] } }, () => {
  const counts = (deck) => [deck.length, copies(deck, 'poison-tooth'), copies(deck, 'artillery-strike')];
  expect(counts(deckWith('choam-cards'))).toEqual([35, 1, 1]);
  expect(counts(deckWith('choam-cards', 'ix-cards'))).toEqual([47, 1, 1]);
});

test('the deck has two Karamas, with the CHOAM cards or without', { meta: { claims: ['e2.cards.karama'] } }, () => {
  expect([deckWith(), deckWith('choam-cards')].map((deck) => copies(deck, 'karama'))).toEqual([2, 2]);
});

test(
  'the ten Richese cards start in the cache, and in no deck or hand',
  { meta: { claims: ['richese.cache'] } },
  () => {
    const state = newGame(['richese', 'guild']);
    expect(cache.get(state.own.richese).toSorted()).toEqual([
      'distrans',
      'juice-of-sapho',
      'karama',
      'mirror-weapon',
      'nullentropy-box',
      'ornithopter',
      'portable-snooper',
      'residual-poison',
      'semuta-drug',
      'stone-burner',
    ]);
    expect(treachery(state).toSorted()).toEqual(deckWith().toSorted());
    const pieces = everyTreacheryCard(engine.rulesFor(state.ruleset));
    expect(pieces.toSorted()).toEqual([...treachery(state), ...cache.get(state.own.richese)].toSorted());
  },
);

test(
  'the Auditor is a sixth leader with a Traitor card, in the Advanced game alone',
  { meta: { claims: ['choam.auditor.setup'] } },
  () => {
    const counts = ({ advanced }) => {
      const state = newGame(['choam', 'guild'], [], advanced);
      return [state.own.choam.leaders.length, traitors(state).length, copies(traitors(state), 'auditor')];
    };
    expect(counts({ advanced: true })).toEqual([6, 11, 1]);
    expect(counts({ advanced: false })).toEqual([5, 10, 0]);
  },
);

test(
  'the seven Discovery cards join the Spice deck and replace nothing',
  { meta: { claims: ['discovery.module'] } },
  () => {
    const lands = ['hagga-basin', 'rock-outcroppings', 'sihaya-ridge', 'wind-pass-north', 'funeral-plain', 'old-gap'];
    const added = [...lands.map((land) => `${land}-discovery`), 'great-maker'];
    for (const advanced of [false, true]) {
      const deck = (modules) => newGame(['emperor', 'guild'], modules, advanced).hidden.spiceDeck;
      expect(deck(['discoveries']).toSorted()).toEqual([...deck([]), ...added].toSorted());
    }
  },
);

test(
  'with Homeworlds, the Fremen alone have starred forces in the Basic game',
  { meta: { claims: ['homeworld.fremen-basic'] } },
  () => {
    const starred = (modules) => {
      const { ruleset, table } = newGame(['fremen', 'emperor'], modules);
      return ruleset.factions.map((seat) => reservesOf({ rules: engine.rulesFor(ruleset), table }, seat).elite);
    };
    expect(starred(['homeworlds'])).toEqual([3, 0]);
    expect(starred([])).toEqual([0, 0]);
  },
);
