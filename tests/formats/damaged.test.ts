import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliDecompressSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { engine, save } from '../../engine/index.ts';
import { readRecord } from '../../site/src/play/saves/record.ts';
import { damage, harms, ODD_VALUES, RAW_ERROR, regions, search } from './damage.ts';
import { must, playSoundly, positionsFrom, sample, SAMPLES } from './games.ts';

// One save for each stack of frames met in six bot games. Frozen, so that a seed finds the same damage as bots change.
const saves = JSON.parse(brotliDecompressSync(readFileSync(join(SAMPLES, 'positions-v1.json.br'))).toString());
const positions = saves.flatMap((text) => [...positionsFrom(must(engine.load(text)).state, 1)]);

function expectReason({ code, message }) {
  expect(code).toMatch(/^[a-z-]+$/);
  expect(message).toMatch(/^.{10,2000}$/s);
  expect(message).not.toMatch(RAW_ERROR);
}

/** Runs a property that answers whether its input was accepted, and insists on meeting both answers. */
function holds(runs, inputs, accepts) {
  const answers = new Set();
  const indexed = fc.noBias(fc.nat(positions.length - 1));
  fc.assert(
    fc.property(indexed, inputs, (index, input) => void answers.add(accepts(positions[index], input))),
    search(runs),
  );
  expect(answers).toEqual(new Set([true, false]));
}

test('a damaged save is refused with a reason, or is a sound game', () => {
  holds(370, fc.tuple(harms, regions), ({ state }, [harm, region]) => {
    const { value, done } = damage(state, harm, region);
    try {
      const loaded = engine.load(save(value));
      if (loaded.ok) playSoundly(loaded.state, 4);
      else expectReason(loaded.refusal);
      return loaded.ok;
    } catch (cause) {
      throw new Error(done, { cause });
    }
  });
});

const restingOn = (kind) => structuredClone(positions.find(({ state }) => state.stack.at(-1).kind === kind).state);

test.for([
  [
    'asks a seat that has no answer',
    'starting-card',
    (state) => (state.stack.at(-1).data.seat = 'tleilaxu'),
    'no answer',
  ],
  ["gives away Ecaz's Ambassadors", 'place-ambassador', (state) => (state.stack.at(-1).data.seat = 'moritani'), 'ecaz'],
  ['cannot be counted on from', 'attempt', (state) => (state.counters.publicEvents = 2 ** 53 - 1), 'publicEvents'],
])('a save that %s is refused', ([, kind, harm, words]) => {
  const state = restingOn(kind);
  harm(state);
  expect(engine.load(save(state)).refusal.message).toContain(words);
});

test('a field that a slice lacks takes its default', () => {
  const state = restingOn('place-ambassador');
  delete state.table.packs.ambassadors.placed;
  expect(must(engine.load(save(state))).state.table.packs.ambassadors.placed).toEqual({});
});

test('a save that is cut short, or any other JSON, is refused with a reason', () => {
  const whole = save(positions[0].state);
  const texts = fc.oneof(
    fc.nat(whole.length - 1).map((length) => whole.slice(0, length)),
    fc.json(),
    fc.jsonValue().map((state) => save(state as never)),
  );
  fc.assert(
    fc.property(texts, (text) => [engine.load(text), readRecord(text)].forEach(({ refusal }) => expectReason(refusal))),
    search(200),
  );
});

test('a damaged game record is refused with a reason, or is a sound game', () => {
  const game = JSON.parse(sample('game-v1.json'));
  holds(100, fc.tuple(harms, fc.constantFrom(/./, /^(?!chronicle)/)), (_position, [harm, region]) => {
    const read = readRecord(JSON.stringify(damage(game, harm, region).value));
    if (read.ok) playSoundly(read.record.state, 1);
    else expectReason(read.refusal);
    return read.ok;
  });
});

const anything = fc.oneof(
  fc.jsonValue({ maxDepth: 2 }),
  fc.constantFrom(...ODD_VALUES, { toString: 0 }, undefined, NaN),
);

/** Ways to spoil a good move. */
const spoilers = fc.oneof(
  harms.map((harm) => ({ harm })),
  fc.record({ part: fc.constantFrom('seat', 'action', 'type', 'prompt', 'answers'), value: anything }),
  fc.record({ offer: fc.nat(), value: anything }),
);

function spoil({ state, seat, action }, { harm, part, offer, value }) {
  if (harm) return { seat, action: damage(action, harm).value };
  if (part === 'seat') return { seat: value, action };
  if (part === 'action') return { seat, action: value };
  if (part) return { seat, action: { ...action, [part]: value } };
  const view = engine.view(state, seat);
  const prompt = view.prompts[offer % view.prompts.length];
  const name = engine.options(view, prompt).field?.name ?? 'nothing';
  return { seat, action: { type: prompt.type, answers: { [name]: value } } };
}

test('an arbitrary action is refused with a reason, or leads to a sound game, and its input never changes', () => {
  holds(500, spoilers, (position, spoiler) => {
    const { seat, action } = spoil(position, spoiler);
    const before = save(position.state);
    const played = engine.apply(position.state, seat, action);
    if (played.ok) must(engine.load(save(played.state)));
    else {
      expectReason(played.refusal);
      expect(engine.applyInPlace(position.state, seat, action)).toEqual(played);
    }
    expect(save(position.state)).toBe(before);
    return played.ok;
  });
});
