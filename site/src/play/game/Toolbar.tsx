import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { engine } from '../../../../engine/core.ts';
import { Picker } from '../../table/position/Picker.tsx';
import { RulingsInForce } from '../../table/position/RulingsInForce.tsx';
import { Undo } from '../../table/position/Undo.tsx';
import { PACES, type Pace, type Preferences } from '../../table/session/preferences.ts';
import { stateOf } from '../../table/session/session.ts';
import type { LocalGame } from '../../table/session/useLocalGame.ts';
import { Players } from '../setup/Players.tsx';
import { SheetLink, tableOfGame } from '../SheetLink.tsx';

interface ToolbarProps {
  game: LocalGame;
  preferences: Preferences;
  onChange(preferences: Preferences): void;
  download(): void;
  leave(): void;
  lookBack: ComponentChildren;
  /** More for the settings. */
  children?: ComponentChildren;
}

const PACE_OPTIONS = Object.keys(PACES).map((pace) => [pace, pace[0].toUpperCase() + pace.slice(1)] as const);

export function Toolbar({
  game,
  preferences,
  onChange,
  download,
  leave,
  lookBack,
  children,
}: ToolbarProps): JSX.Element {
  const [open, setOpen] = useState(false);
  const { session, held, botsRunning } = game;
  const { ruleset, counters, table } = stateOf(session);
  const rules = engine.rulesFor(ruleset);
  const alone = held.length === 1 && !preferences.curtained;
  return (
    <div class="pl-toolbar" data-moves={Object.values(counters.actions).reduce((sum, count) => sum + count)}>
      <div class="dt-row">
        <button type="button" class="dt-quiet pl-leave" data-control="leave" onClick={leave}>
          ‹ Games
        </button>
        {held.length < rules.seats.length && !table.outcome && (
          <>
            <Picker
              control="pace"
              label="Bots"
              value={preferences.pace}
              options={PACE_OPTIONS}
              onPick={(pace) => onChange({ ...preferences, pace: pace as Pace })}
            />
            <button type="button" class="dt-quiet" data-control="pause" onClick={() => game.runBots(!botsRunning)}>
              {botsRunning ? 'Pause' : 'Resume'}
            </button>
          </>
        )}
        {alone && <Undo game={game} />}
        {lookBack}
        <button
          type="button"
          class="dt-quiet"
          data-control="settings"
          aria-expanded={open}
          onClick={() => setOpen(!open)}
        >
          Settings
        </button>
      </div>
      {open && (
        <div class="pl-settings">
          <Players rules={rules} preferences={preferences} onChange={onChange} />
          <p class="dt-hint">
            Seating a second person makes every auction’s winner confirm the payment, so that the wait betrays no
            Karama.
          </p>
          {alone && (
            <label class="dt-tick">
              <input
                type="checkbox"
                data-control="every-window"
                checked={preferences.everyWindow}
                onChange={() => onChange({ ...preferences, everyWindow: !preferences.everyWindow })}
              />
              Stop at every window, even where I can only pass
            </label>
          )}
          <div class="dt-row">
            <button type="button" data-control="export" onClick={download}>
              Export this game
            </button>
            {children}
          </div>
          <p class="dt-hint">An exported game holds every seat’s secrets.</p>
          <SheetLink table={tableOfGame(rules)} />
          <RulingsInForce rules={rules} />
        </div>
      )}
    </div>
  );
}
