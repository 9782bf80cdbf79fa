import { clone, type Frame, type State } from './state.ts';
import type { World } from './world.ts';

function copyFrame({ id, kind, step, round, on, turns, data, caller, result }: Frame): Frame {
  const copy: Frame = { id, kind, step, round, on, turns: { ...turns }, data: clone(data) };
  if (caller !== undefined) copy.caller = caller;
  if (result !== undefined) copy.result = clone(result);
  return copy;
}

/** As `cloneState`, but faster, for a state that is known to have its world's shape. */
export function copyState(world: World, state: State): State {
  const copyOwn = world.own.copy ?? clone;
  const own: State['own'] = {};
  for (const seat in state.own) own[seat] = copyOwn(state.own[seat]);
  const { frames, publicEvents, privateEvents, actions } = state.counters;
  return {
    ruleset: state.ruleset,
    components: state.components,
    table: (world.table.copy ?? clone)(state.table),
    own,
    hidden: (world.hidden.copy ?? clone)(state.hidden),
    random: { ...state.random, key: state.random.key.slice() },
    stack: state.stack.map(copyFrame),
    counters: { frames, publicEvents, privateEvents: { ...privateEvents }, actions: { ...actions } },
  };
}
