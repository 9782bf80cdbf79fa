import type { JSX } from 'preact';
import type { LocalGame } from '../session/useLocalGame.ts';

export function Undo({ game }: { game: LocalGame }): JSX.Element {
  const undoable = game.session.moves.some(({ by }) => by === 'reader');
  return (
    <button
      type="button"
      class="dt-quiet"
      data-control="undo"
      aria-disabled={!undoable}
      onClick={() => undoable && game.undo()}
    >
      Undo
    </button>
  );
}
