import type { JSX } from 'preact';
import { Ending } from '../../ending/Ending.tsx';
import { heardBy, SPECTATOR } from '../../table/session/perspective.ts';
import { isShared, type Preferences } from '../../table/session/preferences.ts';
import { historyOf, stateOf } from '../../table/session/session.ts';
import type { LocalGame } from '../../table/session/useLocalGame.ts';

interface LocalEndingProps {
  game: LocalGame;
  preferences: Preferences;
  again(): void;
  leave(): void;
}

/** It stands in front of the curtain, so at one screen it says only what is public. */
export function LocalEnding({
  game: { session, held },
  preferences,
  again,
  leave,
}: LocalEndingProps): JSX.Element | null {
  const { ruleset, table } = stateOf(session);
  if (!table.outcome) return null;
  const seat = held.length === 1 && !isShared(held, preferences) ? held[0] : null;
  return (
    <Ending game={{ ruleset, table }} seat={seat} events={heardBy(seat ?? SPECTATOR, historyOf(session))}>
      <button type="button" class="dt-primary" data-control="again" onClick={again}>
        Play again
      </button>
      <button type="button" onClick={leave}>
        Set up another game
      </button>
    </Ending>
  );
}
