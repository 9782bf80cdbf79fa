import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { engine, isWorld, piece, territoryOf, type State, namedOptions } from '../../../../engine/internal.ts';
import type { Position } from '../../../../engine/staging/index.ts';
import { BoardMap } from '../../table/map/BoardMap.tsx';
import { WHOLE_BOARD } from '../../table/map/camera.ts';
import { OffMap } from '../../table/panels/OffMap.tsx';
import { SeatName } from '../../table/tokens.tsx';
import { forcesAt, withForces } from '../edits.ts';
import { placesOf } from '../fields/forces.ts';
import type { Field } from '../fields/index.ts';
import { numberAt, withValue } from '../paths.ts';
import { Fields, type Editor } from './FieldList.tsx';
import { Choice, Group } from './fields.tsx';

/** What a click does, apart from adding one of a seat's forces. */
const TOOLS: Readonly<Record<string, string>> = { spice: 'Spice', storm: 'Storm', erase: 'Erase', look: 'Select' };

function fieldsAt({ fields }: Editor, at: string): Field[] {
  return fields.filter(({ control }) => control.at === at || control.at === territoryOf(at));
}

function clicked(editor: Editor, tool: string, at: string): Position {
  const { position } = editor;
  if (tool === 'look' || (isWorld(at) && ['spice', 'storm'].includes(tool))) return position;
  if (tool === 'storm') return piece(at).sector ? withValue(position, ['storm'], piece(at).sector) : position;
  if (tool === 'spice') return withValue(position, ['spice', at], (numberAt(position, ['spice', at]) ?? 0) + 1);
  if (tool === 'erase') return fieldsAt(editor, at).reduce((next, field) => field.write(next, undefined), position);
  const path = [tool, 'forces', at];
  const forces = forcesAt(position, path);
  const kind = forces.advisors > 0 ? 'advisors' : 'normal';
  return withForces(position, path, kind, forces[kind] + 1);
}

export function Board({ editor, shown, stale }: { editor: Editor; shown: State; stale: boolean }): JSX.Element {
  const { rules, position, change } = editor;
  const places = placesOf(editor);
  const [wantedTool, setTool] = useState('');
  const [wantedPlace, select] = useState('arrakeen');
  const tools = [...rules.seats, ...Object.keys(TOOLS)];
  const tool = tools.includes(wantedTool) ? wantedTool : tools[0];
  const at = places.includes(wantedPlace) ? wantedPlace : places[0];
  const pick = (place: string): void => {
    select(place);
    const next = clicked(editor, tool, place);
    if (next !== position) change(next);
  };
  const label = TOOLS[tool] ?? rules.name(tool);
  const picking = { field: 'stage', label, legal: places, barred: [], chosen: [at], pick };
  const scene = { rules: engine.rulesFor(shown.ruleset), table: shown.table };
  return (
    <div class="sb-board" data-section="Map" tabIndex={-1}>
      <Group legend="A click on the map adds one, or moves the storm">
        <div class="dt-row">
          {tools.map((id) => (
            <button
              key={id}
              type="button"
              class="sb-toggle"
              data-tool={id}
              aria-pressed={id === tool}
              onClick={() => setTool(id)}
            >
              {TOOLS[id] ?? <SeatName rules={rules} seat={id} />}
            </button>
          ))}
        </div>
      </Group>
      <div class="sb-map" data-repeats>
        <BoardMap scene={scene} secrets={shown.own} frame={WHOLE_BOARD} picking={picking} />
        {stale && <p class="dt-hint">The map shows the last position that could exist.</p>}
      </div>
      <div class="sb-group">
        <Choice
          name="place"
          label="Place"
          value={at}
          options={namedOptions(rules, places)}
          onChange={(place) => place && select(place)}
        />
        <div class="sb-place">
          <Fields editor={editor} fields={fieldsAt(editor, at)} />
        </div>
        <div data-repeats>
          <OffMap scene={scene} picking={picking} />
        </div>
      </div>
    </div>
  );
}
