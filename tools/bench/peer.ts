import { createRequire } from 'node:module';
import { resolve } from 'node:path';

const ENTRY = 'boardgame.io/internal';
const STATE_BYTES = 10_000;

interface Counted {
  count: number;
}

interface PeerState {
  G: Counted;
}

interface Internals {
  InitializeGame(options: object): PeerState;
  CreateGameReducer(options: object): (state: PeerState, action: object) => PeerState;
}

function requireFrom(folder: string): NodeJS.Require {
  return createRequire(resolve(folder, 'package.json'));
}

export function peerProblem(folder: string): string | undefined {
  try {
    requireFrom(folder).resolve(ENTRY);
    return undefined;
  } catch {
    return `boardgame.io is not installed in ${folder}. Run "npm install --prefix ${folder} boardgame.io".`;
  }
}

function peerSetup(): Counted {
  const state = { count: 0, pieces: [] as object[] };
  for (let id = 0; JSON.stringify(state).length < STATE_BYTES; id++)
    state.pieces.push({ id, owner: `player-${id % 6}`, at: `place-${id % 40}`, strength: id % 7 });
  return state;
}

/** Gives a function that adds 1 to a counter so many times, through boardgame.io's reducer with undo off. */
export function peerMoves(folder: string): (moves: number) => void {
  const peer = requireFrom(folder)(ENTRY) as Internals;
  const game = { setup: peerSetup, disableUndo: true, moves: { count: ({ G }: PeerState) => void G.count++ } };
  const reduce = peer.CreateGameReducer({ game });
  const start = peer.InitializeGame({ game, numPlayers: 6 });
  const move = { type: 'MAKE_MOVE', payload: { type: 'count', args: [], playerID: '0' } };
  return (moves) => {
    let state = start;
    for (let made = 0; made < moves; made++) state = reduce(state, move);
    if (state.G.count !== moves) throw new Error(`boardgame.io took ${state.G.count} of ${moves} moves.`);
  };
}
