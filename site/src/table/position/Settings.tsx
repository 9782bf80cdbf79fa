import type { JSX } from 'preact';
import type { Level } from '../../../../engine/bots/index.ts';
import { LEVELS, type Rules, type Seat } from '../../../../engine/core.ts';
import { withPlayer, type Preferences } from '../session/preferences.ts';
import { SeatName } from '../tokens.tsx';
import { counted } from '../words.ts';
import { Picker } from './Picker.tsx';

interface SettingsProps {
  rules: Rules;
  preferences: Preferences;
  onChange(preferences: Preferences): void;
}

const READER = 'reader';

/** Who plays each seat. The bots are fetched only when one has to think. */
export function Settings({ rules, preferences, onChange }: SettingsProps): JSX.Element {
  const { bots, everyWindow } = preferences;
  const hand = (seat: Seat, player: string): void =>
    onChange(withPlayer(preferences, seat, player === READER ? null : (player as Level)));
  const handed = Object.keys(bots).length;
  return (
    <details class="dt-settings">
      <summary data-control="settings">
        {handed > 0 ? `Bots play ${counted(handed, 'seat')}` : 'Hand seats to bots'}
      </summary>
      <div class="dt-players">
        {rules.seats.map((seat) => (
          <Picker
            key={seat}
            control={`player-${seat}`}
            label={<SeatName rules={rules} seat={seat} />}
            value={bots[seat] ?? READER}
            options={[[READER, 'You'], ...LEVELS.map((level) => [level, `Bot: ${level}`] as const)]}
            onPick={(player) => hand(seat, player)}
          />
        ))}
      </div>
      <label class="dt-tick">
        <input
          type="checkbox"
          data-control="every-window"
          checked={everyWindow}
          onChange={() => onChange({ ...preferences, everyWindow: !everyWindow })}
        />
        Stop at every window, even where a seat can only pass
      </label>
    </details>
  );
}
