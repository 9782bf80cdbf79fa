import type { JSX } from 'preact';
import { useErrorBoundary, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { LookBackButton } from '../../review/LookBack.tsx';
import { heldSeats, type Preferences } from '../../table/session/preferences.ts';
import { useLocalGame } from '../../table/session/useLocalGame.ts';
import { RoomButton, roomOf } from '../RoomButton.tsx';
import { exportRecord } from '../saves/files.ts';
import { StorageWarning } from '../saves/StorageWarning.tsx';
import { recordOf, sessionOf, type GameRecord } from '../saves/record.ts';
import type { Slot } from '../saves/store.ts';
import { useAutosave } from '../saves/useAutosave.ts';
import { amongPeople, deal, planOf } from '../setup/plan.ts';
import { LocalEnding } from './LocalEnding.tsx';
import { LocalTable } from './LocalTable.tsx';
import { Toolbar } from './Toolbar.tsx';
import { Unsaved } from './Unsaved.tsx';

interface GameScreenProps {
  slot: Slot;
  start: GameRecord;
  /** Opens a record as a new game, beside this one. */
  begin(record: GameRecord): void;
  reload(): void;
  leave(): void;
}

/** The orders that are not tied to one phase of one game. */
function lasting(orders: Preferences['orders']): Preferences['orders'] {
  return Object.fromEntries(Object.entries(orders).map(([seat, given]) => [seat, { ...given, until: null }]));
}

export function GameScreen({ slot, start, begin, reload, leave }: GameScreenProps): JSX.Element {
  const [error] = useErrorBoundary(reportError);
  const [preferences, setPreferences] = useState(start.preferences);
  const game = useLocalGame(sessionOf(start), preferences, 'game', start.paused);
  const record = useMemo(
    () => ({ ...recordOf(game.session, preferences), paused: !game.botsRunning }),
    [game.session, preferences, game.botsRunning],
  );
  const [looking, look] = useState(false);
  const failure = useAutosave(slot, record);
  const overtaken = failure === 'changed';
  useLayoutEffect(() => void (overtaken && game.runBots(false)), [overtaken]);

  const change = (wanted: Preferences): void => {
    const [before, after] = [game.held.length, heldSeats(record.state, wanted).length];
    // Whoever hands a seat to a bot is still at the screen, and must not be shown the other person's.
    const next = before > 1 && after < 2 ? { ...wanted, curtained: true } : wanted;
    setPreferences(next);
    game.resume(next, before < 2 && after > 1 ? amongPeople : undefined);
  };
  const download = (): void => exportRecord(record);
  const mayLeave = (): boolean => !failure || confirm('This game is not saved. Leave it and lose your moves?');
  const leaveSafely = (): void => {
    if (mayLeave()) leave();
  };
  const again = (): void => {
    const dealt = deal(planOf(record));
    if (dealt.ok && mayLeave())
      begin({ ...dealt.record, preferences: { ...preferences, orders: lasting(preferences.orders) } });
  };
  const unsaved = failure && (
    <Unsaved failure={failure} download={download} reload={reload} keepCopy={() => begin(record)} />
  );
  if (overtaken) return <>{unsaved}</>;
  return (
    <>
      <Toolbar
        game={game}
        preferences={preferences}
        onChange={change}
        download={download}
        leave={leaveSafely}
        lookBack={!looking && <LookBackButton over={record.state.table.outcome !== null} onClick={() => look(true)} />}
      >
        {!record.state.table.outcome && <RoomButton source={() => roomOf(record)} />}
      </Toolbar>
      {unsaved}
      {game.fault && (
        <p class="dt-refusal" role="alert" data-fault>
          <b>That move hit a fault, and was not played.</b> {game.fault}
        </p>
      )}
      <LocalEnding game={game} preferences={preferences} again={again} leave={leaveSafely} />
      {error ? (
        <p class="dt-refusal" role="alert" data-failure>
          <b>This game cannot be shown.</b> It can still be exported, from Settings. {String(error)}
        </p>
      ) : (
        <LocalTable
          stopLooking={looking ? () => look(false) : undefined}
          id={slot.id}
          game={game}
          preferences={preferences}
          onChange={change}
        />
      )}
      <div class="pl-footnote">
        <StorageWarning ask />
      </div>
    </>
  );
}
