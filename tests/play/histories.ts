import { createBot } from '../../engine/bots/index.ts';
import {
  engine,
  entryOf,
  excerptOf,
  keptFrom,
  packs,
  replayTurn,
  seedRandom,
  shuffled,
  withEntry,
  type History,
} from '../../engine/internal.ts';
import { stateAfter } from '../engine/properties/staged.ts';

const idsOf = (kind: string) => packs.filter((pack) => pack.kind === kind).map(({ id }) => id);

/** Six factions drawn by the seed, in the Advanced game with every module. */
export function fullTable(seed: number) {
  const factions = shuffled(seedRandom(`table ${seed}`), idsOf('faction')).slice(0, 6);
  return { factions, advanced: true, modules: idsOf('module'), seed };
}

/** Plays the moves that `next` gives, and keeps them as a host does. */
function kept(start, next) {
  let state = start;
  let history: History = [keptFrom(state)];
  for (let move = next(state); move; move = next(state)) {
    const played = engine.apply(state, move.seat, move.action);
    if (!played.ok) throw new Error(played.refusal.message);
    ({ state } = played);
    history = withEntry(history, entryOf(move.seat, move.action), state);
  }
  return { state, history, turn: (turn: number) => replayTurn(excerptOf(history, turn, state)) };
}

/** Bots play on from a state, until `done` or the end. */
export function botGame(start, done = (_state) => false, bot = createBot('easy', 1)) {
  return kept(start, (state) => {
    const [seat] = engine.awaiting(state);
    return seat && !done(state) && { seat, action: bot.act(engine.view(state, seat)) };
  });
}

/** Makes each move as soon as it is open in the Battle phase, and passes until then. */
export function scripted(position, moves) {
  const left = [...moves];
  return kept(stateAfter('basic', position, [{ hold: true }]), (state) => {
    if (left.length === 0) return undefined;
    const [seat, type, answers] = left[0];
    const { table, prompts } = engine.view(state, seat);
    if (table.phase !== 'battle' || !prompts.some((prompt) => prompt.type === type))
      return { seat: engine.awaiting(state)[0], action: { type: 'pass' } };
    left.shift();
    return { seat, action: { type, answers } };
  });
}

const twin = ({ emperor, moritani, ...rest }, moves) => ({
  position: {
    seats: ['emperor', 'fremen', 'moritani', 'guild'],
    phase: 'shipment',
    fremen: { forces: { carthag: 4 }, hand: ['baliset'] },
    emperor: { forces: { carthag: 4 }, ally: 'guild', ...emperor },
    moritani,
    ...rest,
  },
  moves,
});

/** The Fremen and a spectator cannot tell these apart: in hands, spice, traitors, tokens, decks, seed or moves. */
export const TWINS = [
  twin(
    {
      emperor: { hand: ['lasgun'], spice: 3, traitors: ['stilgar'] },
      moritani: { packs: { terror: { arrakeen: ['robbery'] } } },
      seed: 'one',
      shuffled: true,
    },
    [['emperor', 'plan', { leader: 'caid', weapon: 'lasgun', dial: 3 }]],
  ),
  twin(
    {
      emperor: { hand: ['shield', 'karama'], spice: 17, traitors: ['chani'] },
      moritani: { packs: { terror: { arrakeen: ['sabotage'] } } },
      seed: 'other',
      shuffled: true,
    },
    [
      ['guild', 'confer', { text: 'Dial nothing.' }],
      ['emperor', 'plan', { leader: 'bashar', dial: 0 }],
    ],
  ),
];
