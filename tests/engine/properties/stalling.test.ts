import { expect, test } from 'vitest';
import { Cards, everyTreacheryCard, Leaders, PHASES } from '../../../engine/board/index.ts';
import { sampleAction, sampleAnswers } from '../../../engine/bots/sampler.ts';
import { engine } from '../../../engine/index.ts';
import { dice, seedRandom, shuffled } from '../../../engine/kernel/index.ts';
import { NEXUS_CARDS } from '../../../engine/modules/nexus-cards/deck/cards.ts';
import { play } from '../../../engine/staging/index.ts';
import { must } from '../../formats/games.ts';
import { SEED } from './staged.ts';

/** Raise it to search further. */
const POSITIONS = Number(process.env.STALL_POSITIONS ?? 36);
const REPEATS = 6;
/** Passing moves play on, and talk holds nobody up. */
const HARMLESS = ['pass', 'confer'];

const random = seedRandom(SEED);
const roll = dice(random);
const idsOf = (kind) => engine.packs.filter((pack) => pack.kind === kind).map(({ id }) => id);

/** Six factions, with allies, losses, and hands full of the cards that are played outside a battle. */
function position(index) {
  const seats = shuffled(random, idsOf('faction')).slice(0, 6);
  const advanced = index % 2 === 0;
  const modules = idsOf('module').filter((id) => roll(4) > 0 && (advanced || id !== 'stronghold-cards'));
  const rules = engine.rulesFor({ factions: seats, advanced, modules, rulings: {} });
  const cards = shuffled(random, everyTreacheryCard(rules)).filter(
    (card) => rules.get(Cards, card).slots.length === 0 || roll(3) === 0,
  );
  const nexusCards = shuffled(random, idsOf('faction')).filter((id) => NEXUS_CARDS.includes(id));
  const lands = ['carthag', 'arrakeen', 'red-chasm'];
  const specs = seats.map((seat, at) => {
    const allied = at < 4;
    const spec = {
      hand: cards.splice(0, 3 + roll(2)),
      tanks: 4,
      dead: [rules.all(Leaders).find(({ faction, aside }) => faction === seat && !aside).id],
      forces: { [lands[at % 3]]: 3 },
      ...(allied && { ally: seats[at ^ 1] }),
      ...(!allied && modules.includes('nexus-cards') && { packs: { 'nexus-card': nexusCards[at] } }),
    };
    return [seat, spec];
  });
  const staged = { seats, modules, phase: PHASES[index % PHASES.length], 'spice-deck': ['shai-hulud'] };
  const run = { mode: advanced ? 'advanced' : 'basic', branch: null, steps: [], paths: [] };
  const { failure, opening } = play({ ...run, position: { ...staged, ...Object.fromEntries(specs) } });
  if (failure) throw new Error(failure.message);
  return opening.state;
}

/** An awaited seat's answer: a pass or an `unknown` where `declines` says so, and otherwise any. */
function respond(state, declines) {
  const awaited = engine.awaiting(state);
  const view = engine.view(state, awaited[roll(awaited.length)]);
  const prompts = view.prompts.filter(({ timing }) => timing !== 'any-time');
  const refusals = [{ type: 'pass' }, { type: 'answer', answers: { answer: 'unknown' } }];
  const refusal = refusals.find(({ type, answers }) =>
    prompts.some((prompt) => prompt.type === type && !engine.refusalOf(view, prompt, answers)),
  );
  must(engine.applyInPlace(state, view.seat, (declines() && refusal) || sampleAction(view, prompts, roll)));
}

/** Whether a seat can take one action time after time, at one question, with nothing of its own spent. */
function loops(start, seat, action, declines) {
  const state = structuredClone(start);
  const { id } = state.stack.at(-1);
  const means = [];
  for (let move = 0; move < 150 && state.stack.some((frame) => frame.id === id); move++) {
    const before = JSON.stringify([state.own[seat].spice, state.own[seat].hand.length, state.table.forces]);
    if (state.stack.at(-1).id !== id || !engine.applyInPlace(state, seat, action).ok) respond(state, declines);
    else if (means.push(before) > REPEATS && means.at(-1) === means.at(-3)) return true;
  }
  return false;
}

test('no free action can be repeated without end', () => {
  const tried = new Map();
  const endless = new Set();
  for (let index = 0; index < POSITIONS; index++) {
    const state = position(index);
    const seen = new Set();
    for (let move = 0; move < 25 && !state.table.outcome; move++) {
      for (const seat of state.ruleset.factions) {
        const view = engine.view(state, seat);
        for (const prompt of view.prompts) {
          const { type, barred } = prompt;
          if (barred || HARMLESS.includes(type) || seen.has(type) || tried.get(type) > POSITIONS / 6) continue;
          const answers = sampleAnswers(view, prompt, roll);
          if (!answers) continue;
          seen.add(type);
          tried.set(type, (tried.get(type) ?? 0) + 1);
          for (const declines of [() => true, () => roll(3) === 0])
            if (loops(state, seat, { type, answers }, declines)) endless.add(type);
        }
      }
      respond(state, () => roll(4) > 0);
    }
  }
  expect([...endless]).toEqual([]);
  expect([...tried.keys()]).toEqual(
    expect.arrayContaining(['ally', 'ask-leader', 'trade', 'truthtrance', 'distrans', 'gift-card']),
  );
  if (process.env.STALL_POSITIONS) console.log(`Tried ${tried.size} actions: ${[...tried.keys()].sort().join(' ')}`);
});
