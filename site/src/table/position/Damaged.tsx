import type { JSX } from 'preact';
import type { Damage } from '../../../../engine/staging/core.ts';

function written(value: unknown): JSX.Element {
  return value === undefined ? <i>nothing</i> : <code>{JSON.stringify(value)}</code>;
}

/** A save holds every secret, and its refusal may quote one, so both wait until the reader may see all. */
export function Damaged({ damage: { note, changes, refusal }, open }: { damage: Damage; open: boolean }): JSX.Element {
  return (
    <div class="dt-damage" data-damage>
      <p class="dt-caption">Staged damage to a copy of the save</p>
      <p class="dt-note">{note}</p>
      {open &&
        changes.map(({ path, before, after }) => (
          <p key={path}>
            <code>{path}</code> held {written(before)}, and{' '}
            {after === undefined ? 'is removed' : <>now holds {written(after)}</>}.
          </p>
        ))}
      <p class="dt-refusal" data-refusal={refusal?.code}>
        <b>{refusal ? 'Loading it is refused.' : 'It loaded, and should not have.'}</b> {open && refusal?.message}
      </p>
      <p class="dt-hint">The game on the table is untouched.</p>
    </div>
  );
}
