import { play } from '../../../engine/staging/index.ts';

/** A fixed seed, so that a failure can be repeated. */
export const SEED = 10191;

/** Plays steps from a position, as a fixture would, and gives the state that they leave. */
export function stateAfter(mode, position, steps) {
  const paths = steps.map((_step, index) => ['steps', index]);
  const played = play({ mode, branch: null, position, steps, paths });
  if (played.failure) throw new Error(`${played.failure.path.join(' ')}: ${played.failure.message}`);
  return played.steps.at(-1).state;
}
