import type { JSX } from 'preact';
import { CLOCK_SECONDS, type RoomShown } from '../../../tools/server/protocol.ts';
import type { InRoom } from './people.ts';
import { Countdown, durationText, patienceText } from './time.tsx';
import { useVerdict } from './useVerdict.tsx';

/** Why a room's clock is not running in play, if it is not. */
export function whyStopped({ clock, seats }: RoomShown): string | undefined {
  if (clock?.paused) return 'The host has paused the clock.';
  const people = seats.filter(({ member, bot }) => member !== null && bot === null);
  return clock && people.length < 2 ? 'The clock is stopped until two people are playing.' : undefined;
}

/** What the clock is and does, with the host's control of it. */
export function ClockSetting({ feed: { room }, me, send }: InRoom): JSX.Element {
  const { attempt, complaint } = useVerdict();
  const { clock, status } = room;
  const hosting = me?.id === room.host;
  const sets = hosting && status === 'lobby';
  return (
    <>
      {sets && (
        <label class="dt-row">
          Time for a decision
          <select
            data-control="clock"
            value={clock?.seconds ?? ''}
            onChange={({ currentTarget: { value } }) =>
              void attempt(send('seats', { type: 'set-clock', seconds: Number(value) || null }))
            }
          >
            <option value="">No clock</option>
            {CLOCK_SECONDS.map((seconds) => (
              <option key={seconds} value={seconds}>
                {durationText(seconds)}
              </option>
            ))}
          </select>
        </label>
      )}
      <p data-clock={clock?.seconds ?? 'none'}>
        {clock ? (
          <>
            <b>Clock: {durationText(clock.seconds)} for a decision.</b> When it runs out on a chance that everybody has,
            such as to play a Karama or claim charity, you pass. When it runs out on a decision of your own, a bot takes
            your seat until you take it back. {status === 'playing' && whyStopped(room)}
          </>
        ) : (
          <>
            {!sets && <b>No clock. </b>}Once play has awaited somebody for {patienceText(room)}, the others may call a
            bot to stand in.
          </>
        )}
      </p>
      {hosting && clock && status === 'playing' && (
        <p>
          <button
            type="button"
            data-command="pause-clock"
            onClick={() => void attempt(send('seats', { type: 'pause-clock', paused: !clock.paused }))}
          >
            {clock.paused ? 'Restart the clock' : 'Pause the clock'}
          </button>
        </p>
      )}
      {complaint}
    </>
  );
}

/** The reader's own time, for the dock, which is in sight when the prompt is not. */
export function OwnClock({ feed: { waits, room } }: InRoom): JSX.Element | null {
  const timeUpAt = waits.find(({ member }) => member === room.you)?.timeUpAt;
  if (!timeUpAt) return null;
  return (
    <span class="rm-own-clock" data-own-clock>
      <span class="dt-hint">Your time</span>
      <Countdown to={timeUpAt} />
    </span>
  );
}
