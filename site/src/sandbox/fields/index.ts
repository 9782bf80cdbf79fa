import { engine, isWorld, type State } from '../../../../engine/internal.ts';
import { SETUP_KEYS, type Position } from '../../../../engine/staging/index.ts';
import { PACK_CONTROLS } from '../controls.ts';
import { effectFields } from './effects.ts';
import { fieldAt, type Field, type Setting } from './field.ts';
import { boardForces, placesOf } from './forces.ts';
import { packFields } from './packs.ts';
import { seatFields } from './seats.ts';
import { deckFields, rulingFields, TABLE_HINTS, timeFields, timingFields } from './table.ts';

export type { Field, FieldValue } from './field.ts';

function placeFields(setting: Setting, at: string): Field[] {
  const spice = fieldAt(setting.position, ['spice', at], { label: 'Spice', at, count: { min: 0 } });
  return [...setting.rules.seats.flatMap((seat) => boardForces(setting, seat, at)), ...(isWorld(at) ? [] : [spice])];
}

/** A field for all that a position can state, apart from its seats, modules and phase. */
export function fieldsOf(position: Position, state: State): Field[] {
  const setting = { position, state, rules: engine.rulesFor(state.ruleset) };
  const allowed = (fields: Field[]): Field[] =>
    position.phase === 'setup' ? fields.filter(({ path }) => SETUP_KEYS.includes(path[0])) : fields;
  return [
    ...allowed([
      ...timeFields(setting),
      ...placesOf(setting).flatMap((at) => placeFields(setting, at)),
      ...setting.rules.seats.flatMap((seat) => seatFields(setting, seat)),
    ]),
    ...packFields(setting),
    ...allowed([...deckFields(setting), ...effectFields(setting), ...timingFields(setting), ...rulingFields(setting)]),
  ];
}

export function foldHint(title: string): string | undefined {
  return TABLE_HINTS[title] ?? PACK_CONTROLS.find((pack) => pack.title === title)?.hint;
}
