import { save, type Engine, type State } from '../../kernel/index.ts';
import type { Move } from '../playthrough.ts';
import { describeDifference, difference } from './difference.ts';

function reload(engine: Engine, state: State): State | string {
  const loaded = engine.load(save(state));
  if (!loaded.ok) return `Its save does not load: ${loaded.refusal.message}`;
  const changed = difference(state, loaded.state);
  return changed ? `Saving and loading changes the game at ${describeDifference(changed)}.` : loaded.state;
}

/** Why a position does not survive being saved and loaded. */
export function saveFault(engine: Engine, state: State): string | undefined {
  const loaded = reload(engine, state);
  return typeof loaded === 'string' ? loaded : undefined;
}

/** How a move goes differently from a saved and loaded copy. If no move of a game does, the game ends the same. */
export function recoveryFault(
  engine: Engine,
  { seat, action, before, after, events, refusal }: Move,
): string | undefined {
  const loaded = reload(engine, before);
  if (typeof loaded === 'string') return loaded;
  const played = engine.applyInPlace(loaded, seat, action);
  const changed = difference(
    { refusal, events, state: after },
    { refusal: played.ok ? null : played.refusal, events: played.ok ? played.events : [], state: loaded },
  );
  return changed && `A loaded game goes on differently, at ${describeDifference(changed)}.`;
}
