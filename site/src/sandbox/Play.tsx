import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { engine } from '../../../engine/index.ts';
import type { Playthrough } from '../../../engine/staging/index.ts';
import { writeKept } from '../lib/kept.ts';
import { EyesPicker } from '../table/position/Picker.tsx';
import { Playing } from '../table/position/Playing.tsx';
import { Undo } from '../table/position/Undo.tsx';
import { SEE_ALL, type Eyes } from '../table/session/perspective.ts';
import type { LocalGame } from '../table/session/useLocalGame.ts';
import { counted } from '../table/words.ts';
import type { Draft } from './draft.ts';
import { OtherReadings } from './OtherReadings.tsx';
import { replay, savedMoves, type Replay } from './replay.ts';

interface PlayProps {
  playthrough: Playthrough;
  draft: Draft;
  amend(change: Partial<Draft>): void;
}

interface StripProps extends Pick<PlayProps, 'amend'> {
  game: LocalGame;
  start: Replay;
  restart(): void;
  children: JSX.Element;
}

function Strip({ game, start, amend, restart, children }: StripProps): JSX.Element {
  const { session } = game;
  const untouched = session.moves === start.session.moves;
  // Saved moves that could not be made again are kept until the reader plays on without them.
  useLayoutEffect(() => void (untouched || amend({ moves: savedMoves(session) })), [session]);
  const made = session.moves.filter(({ by }) => by !== 'table').length;
  return (
    <div class="dt-walk">
      <div class="dt-row">
        <b class="dt-place" data-moves>
          {made > 0 ? `${counted(made, 'move')} made` : 'No move yet'}
        </b>
        <Undo game={game} />
        <button type="button" class="dt-quiet" data-control="reset" onClick={restart}>
          Start again
        </button>
        {children}
      </div>
      {untouched && start.stopped && (
        <p class="dt-refusal" data-stopped>
          {start.stopped}
        </p>
      )}
    </div>
  );
}

/** The staged position on the real table. Saved moves are made again first. */
export function Play({ playthrough, draft, amend }: PlayProps): JSX.Element | null {
  const { position, mode, moves, notes } = draft;
  const [round, setRound] = useState(0);
  const [eyes, lookAs] = useState<Eyes>(SEE_ALL);
  const start = useMemo(() => replay(playthrough, moves), [playthrough, round]);
  if (!start) return null;
  const formStore = {
    store: 'sessionStorage',
    key: `dune-audit:forms:sandbox:${JSON.stringify(playthrough.run)}`,
  } as const;
  const restart = (): void => {
    writeKept(formStore, undefined);
    amend({ moves: [] });
    setRound(round + 1);
  };
  const reread = (next: Draft['position']): void => {
    amend({ position: next });
    setRound(round + 1);
  };
  return (
    <>
      {notes && (
        <p class="dt-hint dt-walk" data-notes>
          {notes.join(' ')}
        </p>
      )}
      <OtherReadings position={position} mode={mode} moves={moves} onPick={reread} />
      <Playing
        key={round}
        playthrough={playthrough}
        pages={start.session.pages}
        moves={start.session.moves}
        formStore={formStore}
        eyes={eyes}
        lookAs={lookAs}
        strip={(game) => (
          <Strip game={game} start={start} amend={amend} restart={restart}>
            <EyesPicker rules={engine.rulesFor(start.staged.ruleset)} eyes={eyes} onPick={lookAs} />
          </Strip>
        )}
      />
    </>
  );
}
