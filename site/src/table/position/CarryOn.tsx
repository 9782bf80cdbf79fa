import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Playthrough } from '../../../../engine/staging/core.ts';
import type { Preferences } from '../session/preferences.ts';
import { isPlayable, turnTo, type Session } from '../session/session.ts';

/** Takes the game as it stands to the full table. The code for that is fetched only on a click. */
export function CarryOn({
  playthrough,
  session,
  preferences,
}: {
  playthrough: Playthrough;
  session: Session;
  preferences: Preferences;
}): JSX.Element {
  const [problem, setProblem] = useState<string>();
  const leave = (): void =>
    void import('../../play/continue.ts')
      .then(({ continueAsGame }) =>
        continueAsGame(playthrough, isPlayable(session) ? session : turnTo(session.pages, 1), preferences),
      )
      .then(setProblem, () => setProblem('The table could not be fetched. Try again.'));
  return (
    <div class="dt-settings">
      <div class="dt-row">
        <button type="button" data-control="carry-on" onClick={leave}>
          Carry on at the table
        </button>
        <span class="dt-hint">Play it to a winner: against bots, on one screen or in a room.</span>
      </div>
      {problem && (
        <p class="dt-refusal" role="alert">
          {problem}
        </p>
      )}
    </div>
  );
}
