import type { JSX } from 'preact';
import type { Rules } from '../../../../engine/core.ts';
import { withPlayer, type Preferences } from '../../table/session/preferences.ts';
import { SeatName } from '../../table/tokens.tsx';
import { PlayerPicker } from './PlayerPicker.tsx';

interface PlayersProps {
  rules: Rules;
  preferences: Preferences;
  onChange(preferences: Preferences): void;
}

/** Who plays each seat of a game that has been dealt. */
export function Players({ rules, preferences, onChange }: PlayersProps): JSX.Element {
  return (
    <div class="pl-players">
      {rules.seats.map((seat) => (
        <PlayerPicker
          key={seat}
          name={seat}
          label={<SeatName rules={rules} seat={seat} />}
          bot={preferences.bots[seat] ?? null}
          onPick={(level) => onChange(withPlayer(preferences, seat, level))}
        />
      ))}
    </div>
  );
}
