import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { save } from '../../../engine/core.ts';
import { openRoom, roomsAvailable, type RoomSource } from '../room/open.ts';
import { heldSeats } from '../table/session/preferences.ts';
import type { GameRecord } from './saves/record.ts';

/** A game as it stands. Its first person keeps their seat, and the others' seats are left open. */
export function roomOf({ state, preferences }: Pick<GameRecord, 'state' | 'preferences'>): RoomSource {
  return { save: save(state), bots: preferences.bots, seat: heldSeats(state, preferences)[0] };
}

interface RoomButtonProps {
  source(): RoomSource;
  disabled?: boolean;
  primary?: boolean;
}

export function RoomButton({ source, disabled, primary }: RoomButtonProps): JSX.Element {
  const [available, setAvailable] = useState(true);
  const [opening, setOpening] = useState(false);
  const [problem, setProblem] = useState<string>();
  useEffect(() => void roomsAvailable().then(setAvailable), []);
  const open = (): void => {
    if (opening) return;
    setOpening(true);
    void openRoom(source())
      .then(
        () => setProblem(undefined),
        (error: Error) => setProblem(error.message),
      )
      .finally(() => setOpening(false));
  };
  return (
    <>
      <button
        type="button"
        class={primary && available ? 'dt-primary' : undefined}
        data-control="open-room"
        disabled={disabled || !available}
        aria-disabled={opening || undefined}
        onClick={open}
      >
        Open as a room
      </button>
      {!available && <span class="dt-hint">No room server answers here.</span>}
      {problem && (
        <p class="dt-refusal" role="alert" data-room-problem>
          {problem}
        </p>
      )}
    </>
  );
}
