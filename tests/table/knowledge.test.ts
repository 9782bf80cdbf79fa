import { describe, expect, test } from 'vitest';
import { createBot } from '../../engine/bots/index.ts';
import {
  apply,
  cardsInPlay,
  createGame,
  engine,
  eventsFor,
  EventTypes,
  packs,
  traitorCards,
  view,
  without,
} from '../../engine/internal.ts';
import { play, runsOf } from '../../engine/staging/index.ts';
import { SeatMemory } from '../../site/src/knowledge/memory.ts';
import { CLUES, learn, recall } from '../../site/src/knowledge/recall.ts';
import { loadProject } from '../../tools/catalog/project.ts';
import { PACKAGE_ROOT } from '../../tools/files.ts';
import { BATTLE } from './positions.ts';

const { fixtures } = await loadProject(PACKAGE_ROOT);

const idsOf = (wanted) => packs.filter(({ kind }) => kind === wanted).map(({ id }) => id);
const FACTIONS = idsOf('faction');

/** What is wrong with the lines that a seat's record calls certain. */
function falsehoods(state, seat, beliefs) {
  const certain = beliefs.filter(({ doubts }) => doubts.length === 0);
  const held = (pile, holder) =>
    holder
      ? state.own[holder][pile]
      : without(state.ruleset.factions, [seat]).flatMap((other) => state.own[other][pile]);
  const wrong = certain.filter(({ pile, seat: holder, kind, cards }) => {
    const really = held(pile, holder).filter((card) => cards.includes(card)).length;
    if (kind !== 'has') return kind === 'lacks' ? really > 0 : really === 0;
    const copies = certain.filter((other) => other.kind === kind && other.pile === pile && other.seat === holder);
    return really < copies.filter((other) => other.cards[0] === cards[0]).length;
  });
  return { certain, wrong: wrong.map((line) => `${seat} is sure of ${JSON.stringify(line)}`) };
}

/** Made-up Truthtrances that tell all that each seat holds and lacks, so that any later change which goes unmarked shows. */
function confessions(state) {
  const rules = engine.rulesFor(state.ruleset);
  const told = (type, faction, data) => ({ type, faction, data, text: '', claim: '', audience: null, reveals: [] });
  const sworn = (seat, topic, values, verdict) => [
    told('base-cards:asked', seat, {
      conditions: values.map((value) => ({ topic, value })),
      join: verdict === 'yes' ? 'and' : 'or',
    }),
    told('base-cards:answered', seat, { verdict }),
  ];
  // A card whose id names a class stands for the whole class.
  const cards = cardsInPlay(rules).flatMap(({ id, classes }) => (classes.includes(id) ? [] : id));
  return [
    ...rules.seats.flatMap((seat) => {
      const { hand, traitors } = state.own[seat];
      return [
        told('battle:cards-kept', seat, { cards: hand }),
        ...sworn(seat, 'holds', without(cards, hand), 'no'),
        ...sworn(seat, 'traitor', traitors, 'yes'),
        ...sworn(seat, 'traitor', without(traitorCards(rules), traitors), 'no'),
      ];
    }),
    told('leader-skills-aftermath:traitors-seen', null, { cards: state.hidden.traitorDeck }),
  ];
}

/** A memory for each seat that starts by knowing everything. */
function knowingAll(state) {
  const told = confessions(state);
  return state.ruleset.factions.map((seat) => {
    const memory = new SeatMemory(engine.rulesFor(state.ruleset), seat, state.table);
    learn(memory, told);
    return memory;
  });
}

function misled(memories, state, events) {
  return memories.flatMap((memory) => {
    learn(memory, events);
    return falsehoods(state, memory.me, memory.beliefs).wrong;
  });
}

const holdings = ({ own }) => JSON.stringify(Object.values(own).map(({ hand, traitors }) => [hand, traitors]));

function playedOut(written, mode = 'basic') {
  const { opening, steps, failure } = play({ mode, branch: null, paths: written.steps.map(() => []), ...written });
  if (failure) throw new Error(failure.message);
  const events = [...opening.events, ...steps.flatMap(({ moves }) => moves.flatMap((move) => move.events))];
  return { state: steps.at(-1).state, events };
}

function recordOf({ state, events }, seat) {
  return recall(view(state, seat), eventsFor(state, events, seat));
}

const lines = ({ beliefs }) =>
  beliefs.map(({ seat, words, learnt, doubts }) => [seat, words, learnt.text, ...doubts.map(({ text }) => text)]);

describe('what a seat knows', () => {
  test('has the card that a winner kept, with when and how, and not the loser’s discard', () => {
    const position = { ...BATTLE.position, turn: 3 };
    const steps = [...BATTLE.steps.slice(1), { emperor: 'pass' }];
    const known = recordOf(playedOut({ position, steps }), 'guild');
    expect(lines(known)).toEqual([['emperor', 'Crysknife', 'Shown in battle, and kept']]);
    expect(known.beliefs[0].learnt.when).toEqual({ turn: 3, phase: 'battle' });
  });

  const auction = {
    position: {
      seats: ['guild', 'harkonnen', 'atreides'],
      phase: 'bidding',
      harkonnen: { hand: ['karama'], spice: 0 },
      atreides: { spice: 0 },
      guild: { spice: 5 },
      'treachery-deck': ['lasgun'],
    },
    steps: [
      { guild: { bid: 1 } },
      { harkonnen: 'pass' },
      { atreides: 'pass' },
      { expect: { guild: { hand: ['lasgun'] } } },
    ],
  };

  test('has a lot and its buyer, for the seat that saw it and for no other', () => {
    const game = playedOut(auction);
    expect(lines(recordOf(game, 'atreides'))).toEqual([['guild', 'Lasgun', 'Seen at auction']]);
    expect(recordOf(game, 'harkonnen')).toEqual({ beliefs: [], looks: [] });
    expect(recall(view(game.state, null), game.events)).toEqual({ beliefs: [], looks: [] });
  });

  test('is marked after a swap that the seat did not see, and is certain for the seat that was robbed', () => {
    const swap = [
      { harkonnen: { 'karama-swap': { target: 'guild', cards: 1 } } },
      { harkonnen: { 'give-back': 'baliset' } },
    ];
    const position = { ...auction.position, harkonnen: { hand: ['karama', 'baliset'], spice: 0 } };
    const game = playedOut({ position, steps: [...auction.steps, ...swap] }, 'advanced');
    expect(lines(recordOf(game, 'atreides'))).toEqual([
      ['guild', 'Lasgun', 'Seen at auction', expect.stringContaining('Harkonnen took 1 card from')],
    ]);
    expect(lines(recordOf(game, 'guild'))).toEqual([['harkonnen', 'Lasgun', 'Taken from you']]);
  });

  test.each([
    [['atreides', 'emperor'], []],
    [['atreides', 'tleilaxu'], ['tleilaxu-dancers:dealt']],
  ])('has the traitors that it did not keep, until somebody draws: %s', (factions, doubted) => {
    let { state, events } = createGame({ factions, seed: 1 });
    const dealt = state.own.atreides.traitors;
    const bot = createBot('easy', 1);
    while (state.table.phase === 'setup') {
      const [seat] = engine.awaiting(state);
      const played = apply(state, seat, bot.act(view(state, seat)));
      [state, events] = [played.state, [...events, ...played.events]];
    }
    const { beliefs } = recordOf({ state, events }, 'atreides');
    const why = events.filter(({ type }) => doubted.includes(type)).map(({ text }) => text);
    expect(beliefs.map(({ seat, cards, doubts }) => [seat, cards[0], doubts.map(({ text }) => text)])).toEqual(
      without(dealt, state.own.atreides.traitors).map((leader) => [null, leader, why]),
    );
  });

  test('reads only events that exist', () => {
    const types = [FACTIONS.slice(0, 6), FACTIONS.slice(6)].flatMap((factions) =>
      engine.rulesFor({ factions, advanced: true, modules: idsOf('module'), rulings: {} }).all(EventTypes),
    );
    expect(Object.keys(CLUES).filter((type) => !types.some((each) => each.type === type))).toEqual([]);
  });

  test('is never wrongly certain in any fixture, even if it began by knowing everything', { timeout: 300_000 }, () => {
    const [wrong, unread] = [new Set(), new Set()];
    let changes = 0;
    for (const { file, fixture } of fixtures) {
      for (const run of runsOf(fixture).filter(({ mode }, _index, runs) => mode === runs.at(-1).mode)) {
        const { staged, opening, steps } = play(run, { unchecked: true });
        if (!opening) continue;
        const moves = [
          { before: staged, after: opening.state, events: opening.events },
          ...steps.flatMap((step) => step.moves),
        ];
        for (const { type, audience, reveals } of moves.flatMap(({ events }) => events))
          if (!audience && !(type in CLUES) && reveals.some((name) => /^(hand:|traitors:|row$)/.test(name)))
            unread.add(type);
        if (run.position.phase === 'setup') continue;
        let [memories, pending] = [undefined, []];
        for (const { before, after, events } of moves) {
          pending.push(...events);
          if (holdings(before) === holdings(after)) continue;
          changes++;
          for (const line of misled((memories ??= knowingAll(staged)), after, pending)) wrong.add(`${file}: ${line}`);
          pending = [];
        }
      }
    }
    expect([...wrong].slice(0, 12)).toEqual([]);
    expect([...unread], 'public events that disclose a hand or traitors, and have no clue').toEqual([]);
    expect(changes).toBeGreaterThan(300);
  });

  test.each([0, 1, 2, 3, 4, 5])(
    'is true and private through a game of bots with every module: seed %i',
    { timeout: 300_000 },
    (seed) => {
      const factions = [0, 1, 2, 3, 4, 5].map(
        (place) => FACTIONS[(seed * 2 + place * (seed % 2 ? 5 : 1)) % FACTIONS.length],
      );
      const started = createGame({ factions, advanced: true, modules: idsOf('module'), seed: `knowledge ${seed}` });
      expect(started.refusal).toBeUndefined();
      let { state } = started;
      const all = [...started.events];
      const heard = Object.fromEntries(factions.map((seat) => [seat, eventsFor(state, all, seat)]));
      // A random player uses the rare powers, and the others keep the game going.
      const bots = Object.fromEntries(
        factions.map((seat, index) => [seat, createBot(index === seed ? 'random' : 'medium', seed)]),
      );
      let certain = 0;
      let primed = [];
      for (let moves = 0; !state.table.outcome && moves < 2500; moves++) {
        const [actor] = engine.awaiting(state);
        const played = apply(state, actor, bots[actor].act(view(state, actor)));
        const changed = holdings(state) !== holdings(played.state) || played.events.some(({ type }) => type in CLUES);
        const newTurn = played.state.table.phase === 'storm' && state.table.phase !== 'storm';
        state = played.state;
        if (changed) expect(misled(primed, state, played.events)).toEqual([]);
        else for (const memory of primed) learn(memory, played.events);
        if (newTurn) primed = knowingAll(state);
        all.push(...played.events);
        for (const seat of factions) {
          heard[seat].push(...eventsFor(state, played.events, seat));
          if (!changed) continue;
          const found = falsehoods(state, seat, recall(view(state, seat), heard[seat]).beliefs);
          expect(found.wrong).toEqual([]);
          certain += found.certain.length;
        }
      }
      expect(certain).toBeGreaterThan(100);
      for (const seat of factions) {
        const known = recall(view(state, seat), heard[seat]);
        // As a room sends it, or as a reload reads it: no object is shared with the state.
        expect(recall(...JSON.parse(JSON.stringify([view(state, seat), heard[seat]])))).toEqual(known);
        expect(recall(view(state, seat), all), 'the others’ private events add nothing').toEqual(known);
        const said = new Set(heard[seat].map(({ text }) => text));
        const doubts = known.beliefs.flatMap((belief) => belief.doubts);
        expect(doubts.filter(({ text }) => !said.has(text))).toEqual([]);
      }
    },
  );
});
