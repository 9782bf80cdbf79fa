import type { JSX } from 'preact';
import { SETBACKS, type Setback } from '../saves/shelf.ts';

interface UnsavedProps {
  setback: Setback;
  download(): void;
  reload(): void;
  keepCopy(): void;
}

export function Unsaved({ setback, download, reload, keepCopy }: UnsavedProps): JSX.Element {
  const changed = setback === 'changed';
  return (
    <div class="dt-refusal pl-unsaved" role="alert" data-unsaved={setback}>
      <p>
        <b>{SETBACKS[setback]}</b>{' '}
        {changed
          ? 'Play has stopped here, so that nothing is overwritten.'
          : 'Your moves are not being saved, and leaving this page will lose them.'}
        {setback === 'full' && ' Deleting an old game, in another tab, makes room.'}
      </p>
      <div class="dt-row">
        {changed && (
          <>
            <button type="button" class="dt-primary" data-control="take-latest" onClick={reload}>
              Take up the latest
            </button>
            <button type="button" data-control="keep-copy" onClick={keepCopy}>
              Keep this one as a copy
            </button>
          </>
        )}
        <button type="button" onClick={download}>
          Export this game
        </button>
      </div>
    </div>
  );
}
