import type { JSX } from 'preact';
import { SAVE_FAILURES, type SaveFailure } from '../saves/store.ts';

interface UnsavedProps {
  failure: SaveFailure;
  download(): void;
  reload(): void;
  keepCopy(): void;
}

export function Unsaved({ failure, download, reload, keepCopy }: UnsavedProps): JSX.Element {
  const changed = failure === 'changed';
  return (
    <div class="dt-refusal pl-unsaved" role="alert" data-unsaved={failure}>
      <p>
        <b>{SAVE_FAILURES[failure]}</b>{' '}
        {changed
          ? 'Play has stopped here, so that nothing is overwritten.'
          : 'Your moves are not being saved, and leaving this page will lose them.'}
        {failure === 'full' && ' Deleting an old game, in another tab, makes room.'}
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
