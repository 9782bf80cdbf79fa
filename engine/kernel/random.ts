import type { RandomState } from './state.ts';

const CONSTANTS = [0x61707865, 0x3320646e, 0x79622d32, 0x6b206574];
const KEY_WORDS = 8;
const WORD_RANGE = 2 ** 32;

function rotate(word: number, bits: number): number {
  return (word << bits) | (word >>> (32 - bits));
}

function quarterRound(x: Uint32Array, a: number, b: number, c: number, d: number): void {
  x[d] = rotate(x[d] ^ (x[a] += x[b]), 16);
  x[b] = rotate(x[b] ^ (x[c] += x[d]), 12);
  x[d] = rotate(x[d] ^ (x[a] += x[b]), 8);
  x[b] = rotate(x[b] ^ (x[c] += x[d]), 7);
}

/** One ChaCha20 block (RFC 8439) under a zero nonce: cards already seen say nothing of those to come. */
export function chachaBlock(key: readonly number[], counter: number): Uint32Array {
  const start = new Uint32Array(16);
  start.set(CONSTANTS);
  start.set(key, 4);
  start[12] = counter;
  const x = start.slice();
  for (let round = 0; round < 10; round++) {
    for (let i = 0; i < 4; i++) quarterRound(x, i, 4 + i, 8 + i, 12 + i);
    for (let i = 0; i < 4; i++) quarterRound(x, i, 4 + ((i + 1) % 4), 8 + ((i + 2) % 4), 12 + ((i + 3) % 4));
  }
  for (let i = 0; i < 16; i++) x[i] += start[i];
  return x;
}

/** Stirs a seed of any length into a key. A game is only as unguessable as its seed. */
export function seedRandom(seed: string | number): RandomState {
  const text = String(seed);
  let key: number[] = new Array<number>(KEY_WORDS).fill(0);
  for (let offset = 0; offset <= text.length; offset += KEY_WORDS) {
    const mixed = key.map((word, i) => word ^ (text.charCodeAt(offset + i) || 0));
    const block = chachaBlock(mixed, text.length);
    key = key.map((_word, i) => block[i]);
  }
  return { key, counter: 0 };
}

/** Returns a source of unbiased whole numbers below a bound, which advances `random` as it is used. */
export function dice(random: RandomState): (bound: number) => number {
  let block: Uint32Array = new Uint32Array(0);
  let used = 0;
  return (bound) => {
    for (;;) {
      if (used === block.length) [block, used] = [chachaBlock(random.key, random.counter++), 0];
      const word = block[used++];
      if (word < WORD_RANGE - (WORD_RANGE % bound)) return word % bound;
    }
  };
}

/** A stacked top is used up by the first shuffle that holds all its cards. */
function withStackedTop<T>(random: RandomState, pile: T[]): T[] {
  for (const top of random.stacked ?? []) {
    const rest = [...pile];
    const taken = top.flatMap((id) => (rest.includes(id as T) ? rest.splice(rest.indexOf(id as T), 1) : []));
    if (taken.length < top.length) continue;
    random.stacked = random.stacked?.filter((other) => other !== top);
    return [...taken, ...rest];
  }
  return pile;
}

export function shuffled<T>(random: RandomState, items: readonly T[]): T[] {
  const roll = dice(random);
  const result = [...items];
  for (let i = result.length - 1; i > 0; i--) {
    const j = roll(i + 1);
    [result[i], result[j]] = [result[j], result[i]];
  }
  return random.stacked ? withStackedTop(random, result) : result;
}

export function pickAtRandom<T>(random: RandomState, items: readonly T[]): T {
  return items[dice(random)(items.length)];
}
