import type { JSX } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { engine, type State } from '../../../../engine/index.ts';
import type { Position } from '../../../../engine/staging/index.ts';
import { fieldsOf } from '../controls.ts';
import type { Staging } from '../draft.ts';
import { bare } from '../edits.ts';
import { stage } from '../replay.ts';
import { AsText } from './AsText.tsx';
import { Board } from './Board.tsx';
import { Decks, PackFolds, Readings } from './Extras.tsx';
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
  const editor = blank && {
    position,
    blank,
    rules: engine.rulesFor(blank.ruleset),
    fields: fieldsOf(position, staged ?? blank),
    change,
  };
  const midGame = position.phase !== 'setup';
  return (
    <div class="sb-stage">
      <GameForm staging={staging} staged={staged} onChange={onChange} />
      {editor && midGame && (
        <>
          <Board editor={editor} shown={shown.current ?? editor.blank} stale={!staged} />
          <div class="sb-seats">
            {editor.rules.seats.map((seat) => (
              <SeatForm key={seat} editor={editor} seat={seat} />
            ))}
          </div>
        </>
      )}
      <div>
        {editor && <Decks editor={editor} />}
        {editor && <PackFolds editor={editor} />}
        {editor && <Readings editor={editor} />}
        <AsText position={position} change={change} />
      </div>
    </div>
  );
}
