import { beforeAll, expect, test } from 'vitest';
import { createBot } from '../../../engine/bots/index.ts';
import { sampleAction, sampleAnswers } from '../../../engine/bots/sampler.ts';
import { apply, createGame, engine, load, save, view } from '../../../engine/index.ts';
import { cloneState, dice, seedRandom } from '../../../engine/kernel/index.ts';
import { SEED } from './staged.ts';

const TABLES = [
  ['richese', 'choam', 'ixians', 'tleilaxu', 'atreides', 'guild'],
  ['richese', 'choam', 'harkonnen', 'bene-gesserit', 'fremen', 'emperor'],
  ['richese', 'choam', 'ecaz', 'moritani', 'ixians', 'tleilaxu'],
];
const MODULES = ['ix-cards', 'choam-cards', 'ecaz-cards', 'sandtrout', 'tech-tokens'];
/** Set ANY_TIME_GAMES for a deeper search. */
const GAMES = Number(process.env.ANY_TIME_GAMES ?? 4);
/** Short games, in which every offer is played at every rest. The longer ones try each once at each kind of rest. */
const SHORT_TABLES = [
  ['richese', 'choam', 'tleilaxu'],
  ['richese', 'ixians', 'moritani'],
];
/** Cards that are slipped into a hand at each rest, since bots seldom hold them at the rare ones. */
const CARDS = ['tleilaxu-ghola', 'truthtrance', 'distrans', 'nullentropy-box', 'semuta-drug'];
/** Offers that stand through most of the game, though they are not marked `any-time`. */
const STANDING = ['semuta-drug', 'reveal-no-field'];
/** Questions that such a card can leave with nobody to ask, and why. */
const MAY_LAPSE = {
  'auction/bids': 'the last bidder has no room left',
  'payment/settle': 'the buyer has only one way left to pay',
};
/** How far play is followed once the interruption is over, to see the interrupted frames through. */
const FOLLOW = 8;

const roll = dice(seedRandom(SEED));
/** Each pair of an offer and a kind of rest that has been tried. */
const tried = new Set();
/** The deals that have led to such a trial, and need not be made again. */
const settled = new Set();
const outcomes = { resumed: 0, suspended: 0 };
const faults = [];

const top = (state) => state.stack.at(-1);
const shapeOf = (frames) => frames.map(({ id, kind, step }) => `${id} ${kind}/${step}`);
const interrupts = ({ timing, barred }) => !barred && timing !== 'question';

function kindOfRest(state) {
  const { kind, step, data } = top(state);
  return `${kind}/${step}${data?.uses ? ` ${data.uses[0].power}` : ''}`;
}

function sound(state, seat, action) {
  const played = engine.applyInPlace(state, seat, action);
  expect(played.refusal).toBeUndefined();
  expect(engine.brokenInvariant(state)).toBeUndefined();
}

/** Answers the open question, as often by passing as not. */
function answer(state) {
  const [seat] = engine.awaiting(state);
  const mine = view(state, seat);
  const replies = mine.prompts.filter(({ timing }) => timing === 'question');
  const passes = replies.filter(({ type }) => type === 'pass');
  // A bid above the winner's means can be settled only by its Karama, which is a timely offer.
  const timely = mine.prompts.filter(({ timing }) => timing === 'timely');
  const action =
    sampleAction(mine, passes.length > 0 && roll(2) ? passes : replies, roll) ?? sampleAction(mine, timely, roll);
  expect(action, `${seat} cannot answer: ${mine.question.title}`).toBeDefined();
  sound(state, seat, action);
}

/** The position with a card moved from a pile to a hand that it does not fill, which changes nobody's turn. */
function dealt(state, seat, card) {
  if (state.own[seat].hand.includes(card)) return state;
  if (state.own[seat].hand.length > 2) return undefined;
  const copy = cloneState(state);
  const pile = [copy.hidden.treacheryDeck, copy.own.richese.packs.cache].find((cards) => cards.includes(card));
  if (!pile) return undefined;
  copy.own[seat].hand.push(...pile.splice(pile.indexOf(card), 1));
  return load(save(copy)).ok ? copy : undefined;
}

/** An answer that another seat already has on its way when the interruption comes. */
function answerInFlight(state, interrupter) {
  const seat = engine.awaiting(state).find((other) => other !== interrupter);
  const pass = seat && view(state, seat).prompts.find(({ type }) => type === 'pass');
  return pass && { seat, action: { type: 'pass', prompt: pass.id } };
}

function interrupt(before, seat, action, mayAnswer) {
  const state = cloneState(before);
  const depth = before.stack.length;
  const late = mayAnswer ? undefined : answerInFlight(before, seat);
  const waits = () =>
    state.stack[depth - 1]?.id === top(before).id && state.stack[depth - 1].round === top(before).round;

  sound(state, seat, action);
  expect(load(save(state)).refusal).toBeUndefined();
  if (late && waits() && state.stack.length > depth) {
    expect(apply(state, late.seat, late.action).refusal?.code).toBe('suspended');
    outcomes.suspended++;
  }
  for (let answers = 0; waits() && state.stack.length > depth; answers++) {
    expect(answers, 'the interruption never ends').toBeLessThan(200);
    answer(state);
  }
  if (!waits()) expect(mayAnswer || kindOfRest(before) in MAY_LAPSE, 'the question was lost').toBe(true);
  else {
    expect(shapeOf(state.stack)).toEqual(shapeOf(before.stack));
    outcomes.resumed++;
  }
  // A seat that acted in the interruption has not answered the old question by doing so.
  if (late && waits() && engine.awaiting(state).includes(late.seat)) {
    sound(state, late.seat, late.action);
    if (state.stack.length > 0) expect(apply(state, late.seat, late.action).refusal?.code).toMatch(/stale/);
  }
  for (let answers = 0; answers < FOLLOW && state.stack.length > 0; answers++) answer(state);
}

function tryOffers(state, seat, rest, again = () => false) {
  const mine = view(state, seat);
  for (const prompt of mine.prompts.filter(interrupts)) {
    const pair = `${prompt.type} at ${rest}`;
    const role = `${pair}, ${mine.question.awaiting.includes(seat) ? 'awaited' : 'looking on'}`;
    const answers = tried.has(role) && !again(prompt.type) ? undefined : sampleAnswers(mine, prompt, roll);
    if (!answers) continue;
    tried.add(role);
    try {
      // A timely offer, such as a Karama in a power's window, may rightly settle the question or ask it anew.
      const mayAnswer = prompt.timing === 'timely' && !STANDING.includes(prompt.type);
      interrupt(state, seat, { type: prompt.type, answers, prompt: prompt.id }, mayAnswer);
    } catch (error) {
      faults.push(`${role} (${seat}, ${JSON.stringify(answers)}): ${error.message}`);
    }
  }
}

const visits = new Map();

function probe(state) {
  const rest = kindOfRest(state);
  const visit = (visits.get(rest) ?? 0) + 1;
  visits.set(rest, visit);
  // Every early visit, then ever fewer: later ones bring the alliances and losses that some offers need.
  if (visit > 3 && (visit & (visit - 1)) !== 0) return;
  const seats = state.ruleset.factions;
  for (const seat of seats) tryOffers(state, seat, rest);
  const [awaited] = engine.awaiting(state);
  const deals = [
    ...CARDS.flatMap((card) => [awaited, seats[roll(seats.length)]].map((seat) => [seat, card])),
    ['richese', 'karama'],
    ['richese', 'ornithopter'],
    ['choam', 'karama'],
  ];
  for (const [seat, card] of deals) {
    const key = `${card} for ${seat === awaited} at ${rest}`;
    const size = tried.size;
    const staged = settled.has(key) ? undefined : dealt(state, seat, card);
    if (staged) tryOffers(staged, seat, rest);
    if (tried.size > size) settled.add(key);
  }
}

function probeAll(state) {
  const seats = state.ruleset.factions;
  const played = new Set();
  const firstHere = (type) => !played.has(type) && Boolean(played.add(type));
  const deals = [...CARDS.map((card) => [seats[roll(seats.length)], card]), ['richese', 'karama'], ['choam', 'karama']];
  for (const [seat, card] of deals.filter(([seat]) => seats.includes(seat)))
    tryOffers(dealt(state, seat, card) ?? state, seat, kindOfRest(state), firstHere);
}

function playThrough(setup, level, turns, atRest) {
  const { state } = createGame(setup);
  const bot = createBot(level, setup.seed);
  while (state.stack.length > 0 && state.table.turn <= turns) {
    atRest(state);
    const [seat] = engine.awaiting(state);
    expect(engine.applyInPlace(state, seat, bot.act(view(state, seat))).refusal).toBeUndefined();
  }
}

function playGame(index) {
  const advanced = index % 4 !== 3;
  const factions = TABLES[index % TABLES.length];
  const modules = [...MODULES, ...(advanced ? ['stronghold-cards'] : []), ...(index % 4 < 2 ? ['homeworlds'] : [])];
  playThrough({ factions, advanced, modules, seed: `${SEED} ${index}` }, index % 2 ? 'random' : 'medium', 4, probe);
}

beforeAll(() => {
  for (let index = 0; index < GAMES; index++) playGame(index);
  for (const factions of SHORT_TABLES)
    playThrough({ factions, advanced: true, modules: MODULES, seed: SEED }, 'medium', 2, probeAll);
}, 600_000);

test('an interrupted question resumes once, with every invariant intact', () => {
  expect(faults).toEqual([]);
});

test.each([
  'ghola',
  'truthtrance',
  'distrans',
  'nullentropy-box',
  'semuta-drug',
  'gift-card',
  'karama-cache',
  'karama-cash',
  'reveal-no-field',
])('%s is tried at several kinds of rest', (type) => {
  expect([...tried].filter((role) => role.startsWith(`${type} at `)).length).toBeGreaterThan(
    type === 'reveal-no-field' ? 2 : 10,
  );
});

test('the sample holds many resumptions, and answers that had to wait', () => {
  expect(outcomes.resumed).toBeGreaterThan(500);
  expect(outcomes.suspended).toBeGreaterThan(100);
});
