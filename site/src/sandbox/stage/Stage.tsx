import type { JSX } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { engine, type State } from '../../../../engine/index.ts';
import type { Position } from '../../../../engine/staging/index.ts';
import type { Staging } from '../draft.ts';
import { bare } from '../edits.ts';
import { fieldsOf } from '../fields/index.ts';
import { stage } from '../replay.ts';
import { AsText } from './AsText.tsx';
import { Board } from './Board.tsx';
import { Contents, Folds } from './Folds.tsx';
import { GameForm } from './GameForm.tsx';
import { SeatForm } from './SeatForm.tsx';

interface StageProps {
  staging: Staging;
  /** Null while the position cannot exist. */
  staged: State | null;
  onChange(change: Partial<Staging>): void;
}

export function Stage({ staging, staged, onChange }: StageProps): JSX.Element {
  const { position, mode } = staging;
  const blank = useMemo(() => stage(bare(position), mode).staged, [position.seats, position.modules, mode]);
  // The map keeps the last position that could exist, so that a slip does not wipe it.
  const shown = useRef(staged);
  shown.current = staged ?? shown.current;
  const change = (next: Position): void => onChange({ position: next });
  const state = staged ?? blank;
  const editor = state && {
    position,
    state,
    rules: engine.rulesFor(state.ruleset),
    fields: fieldsOf(position, state),
    change,
  };
  const midGame = position.phase !== 'setup';
  return (
    <div class="sb-stage">
      <GameForm staging={staging} editor={editor} onChange={onChange} />
      {editor && <Contents editor={editor} />}
      {editor && midGame && (
        <>
          <Board editor={editor} shown={shown.current ?? editor.state} stale={!staged} />
          <div class="sb-seats" data-section="Seats" tabIndex={-1}>
            {editor.rules.seats.map((seat) => (
              <SeatForm key={seat} editor={editor} seat={seat} />
            ))}
          </div>
        </>
      )}
      <div>
        {editor && <Folds editor={editor} />}
        <AsText position={position} change={change} />
      </div>
    </div>
  );
}
