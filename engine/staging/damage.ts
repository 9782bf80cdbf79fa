import { engine } from '../instance.ts';
import { save, type State } from '../kernel/index.ts';
import type { DamageSpec } from './fixture.ts';
import { difference } from './lenses/difference.ts';
import { FixtureError } from './places.ts';
import type { SaveChange, Damage } from './playthrough.ts';

type Holder = Record<string, unknown>;

/** What holds the end of a dotted path, and under which key. A negative index counts from the end. */
function locate(state: unknown, path: string, mayBeNew: boolean): [Holder, string] {
  const names = path.split('.');
  let holder = {} as Holder;
  let key = '';
  let value = state;
  for (const [depth, name] of names.entries()) {
    const reached = names.slice(0, depth).join('.') || 'the state';
    if (typeof value !== 'object' || value === null)
      throw new FixtureError(`The save has no "${path}": ${reached} is ${JSON.stringify(value)}.`);
    holder = value as Holder;
    key = Array.isArray(value) && /^-\d+$/.test(name) ? String(value.length + Number(name)) : name;
    const keys = Object.keys(holder);
    const addable = Array.isArray(value) ? key === String(value.length) : !(key in holder);
    if (!keys.includes(key) && !(mayBeNew && addable && depth === names.length - 1))
      throw new FixtureError(`The save has no "${path}": ${reached} holds ${keys.join(', ') || 'nothing'}.`);
    value = holder[key];
  }
  return [holder, key];
}

/**
 * Saves a game, damages the save and tries to load it. A misspelt key would be refused as a stranger, and so pass for
 * the damage that was meant: a key may be added only by a step that says which refusal it expects.
 */
export function tryDamage(state: State, { note, set = {}, remove = [] }: DamageSpec, mayAdd: boolean): Damage {
  const text = save(state);
  const saved = JSON.parse(text) as { state: unknown };
  const changes: SaveChange[] = [];
  for (const [path, after] of Object.entries(set)) {
    const [holder, key] = locate(saved.state, path, mayAdd);
    changes.push({ path, before: holder[key], after });
    holder[key] = structuredClone(after);
  }
  for (const path of remove) {
    const [holder, key] = locate(saved.state, path, false);
    changes.push({ path, before: holder[key], after: undefined });
    if (Array.isArray(holder)) holder.splice(Number(key), 1);
    else Reflect.deleteProperty(holder, key);
  }
  if (!difference(JSON.parse(text), saved)) throw new FixtureError('This damage changes nothing in the save.');
  const sound = engine.load(text);
  if (!sound.ok) throw new FixtureError(`The save is refused even before it is damaged: ${sound.refusal.message}`);
  const loaded = engine.load(JSON.stringify(saved));
  return { note, changes, refusal: loaded.ok ? null : loaded.refusal };
}
