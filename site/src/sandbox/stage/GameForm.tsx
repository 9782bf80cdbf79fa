import type { JSX } from 'preact';
import { packs, PHASE_NAMES, PHASES, type Pack, type Seat } from '../../../../engine/internal.ts';
import { MODES, type Mode, type Position } from '../../../../engine/staging/index.ts';
import { MODE_NAMES } from '../../table/position/Picker.tsx';
import { Mark } from '../../table/tokens.tsx';
import type { Staging } from '../draft.ts';
import { withoutStrays, withPhase, withSeats } from '../edits.ts';
import { toggled, unlessEmpty, withValue } from '../paths.ts';
import { Fields, type Editor } from './FieldList.tsx';
import { Choice, Group, Tick } from './fields.tsx';

interface GameFormProps {
  staging: Staging;
  /** Null while the seats and modules make no game. */
  editor: Editor | null;
  onChange(change: Partial<Staging>): void;
}

const packsOf = (kind: Pack['kind']): Pack[] => packs.filter((pack) => pack.kind === kind);

/** Who plays, by which rules, and when. */
export function GameForm({ staging, editor, onChange }: GameFormProps): JSX.Element {
  const { position, mode } = staging;
  const { seats = [], modules = [] } = position;
  const recast = (next: Position, nextMode: Mode = mode): void =>
    onChange({ position: withoutStrays(next, nextMode), mode: nextMode });
  return (
    <>
      <Group legend="Seats, in storm order as you pick them">
        <div class="dt-row">
          {(packsOf('faction') as { id: Seat; name: string }[]).map(({ id, name }) => (
            <button
              key={id}
              type="button"
              class="dt-named sb-toggle"
              data-control={`seat:${id}`}
              aria-pressed={seats.includes(id)}
              onClick={() => recast(withSeats(position, toggled(seats, id)))}
            >
              <Mark seat={id} />
              {name}
              {seats.includes(id) && <span class="dt-tag">{seats.indexOf(id) + 1}</span>}
            </button>
          ))}
        </div>
      </Group>
      <div class="sb-line">
        <Choice
          name="mode"
          label="Game"
          value={mode}
          options={MODES.map((each) => [each, MODE_NAMES[each]])}
          onChange={(picked) => recast(position, picked as Mode)}
        />
        <Choice
          name="phase"
          value={position.phase}
          label="Phase"
          options={(['setup', ...PHASES] as const).map((phase) => [phase, PHASE_NAMES[phase]])}
          onChange={(phase) => phase && onChange(withPhase(staging, phase))}
        />
        {editor && (
          <Fields
            editor={editor}
            fields={editor.fields.filter(({ title, seat, control }) => !title && !seat && !control.at)}
          />
        )}
      </div>
      <Group legend="Modules">
        <div class="sb-line">
          {packsOf('module').map(({ id, name }) => (
            <Tick
              key={id}
              control={`module:${id}`}
              checked={modules.includes(id)}
              onToggle={() => recast(withValue(position, ['modules'], unlessEmpty(toggled(modules, id))))}
            >
              {name}
            </Tick>
          ))}
        </div>
      </Group>
      {position.phase === 'setup' && (
        <p class="dt-hint">
          Set-up starts a new game, so the pieces are placed in play.
          {staging.beforeSetup && ' What you had staged comes back with any other phase.'}
        </p>
      )}
    </>
  );
}
