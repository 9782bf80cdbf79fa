import type { JSX } from 'preact';
import { type Wait } from '../../../tools/server/protocol.ts';
import { listOf } from '../table/words.ts';
import { whyStopped } from './Clock.tsx';
import { memberOf, type InRoom } from './people.ts';
import { Countdown, patienceText, useSecondsUntil } from './time.tsx';
import { useVerdict } from './useVerdict.tsx';

/** Without a clock, nobody is hurried by a countdown of their own until this little is left. */
const WARNING_SECONDS = 60;

/** How long the reader has, or else the first of those whom play awaits, and what happens then. */
function TimeLeft({ feed: { room, waits, view } }: Pick<InRoom, 'feed'>): JSX.Element | null {
  const end = ({ timeUpAt, overdueAt }: Wait): number => timeUpAt ?? overdueAt;
  const running = waits.filter(({ member }) => !memberOf(room, member)?.overdue).sort((a, b) => end(a) - end(b));
  const wait = running.find(({ member }) => member === room.you) ?? running.at(0);
  const seconds = useSecondsUntil(wait ? end(wait) : null);
  if (!wait) return null;
  const mine = wait.member === room.you;
  const together = running.filter((other) => end(other) === end(wait));
  const names = <bdi>{listOf(together.map(({ member }) => memberOf(room, member)?.name ?? ''))}</bdi>;
  const left = <Countdown to={end(wait)} />;
  if (wait.timeUpAt !== null) {
    const then = view?.question?.routine ? (mine ? 'you pass' : 'they pass') : 'a bot stands in';
    return (
      <p class="dt-hint" data-time-left="clock">
        {left} left for {mine ? 'you' : names}, then {then}.
      </p>
    );
  }
  const stopped = whyStopped(room);
  const alone = room.members.length === 1;
  const counts = !alone && (!mine || seconds <= WARNING_SECONDS);
  if (!counts && !stopped) return null;
  return (
    <p class="dt-hint" data-time-left="stand-in">
      {stopped}{' '}
      {counts && (
        <>
          A bot may be called for {mine ? 'you' : names} in {left}.
        </>
      )}
    </p>
  );
}

/** How long play will wait, whom it has awaited for too long, and a way to go on without them. */
export function Overdue({ feed, me, send }: InRoom): JSX.Element {
  const { room } = feed;
  const { attempt, complaint } = useVerdict();
  const mayCall = Boolean(me?.seat) || me?.id === room.host;
  const late = room.members.filter(({ overdue }) => overdue);
  return (
    <>
      <TimeLeft feed={feed} />
      {late.map(({ id, name, seat }) => (
        <p key={id} class="rm-note dt-row" role="status" data-overdue={seat}>
          {id === me?.id ? (
            `Play has waited over ${patienceText(room)} for you. The others can now call a bot to stand in.`
          ) : (
            <span class="rm-grow">
              Play has waited over {patienceText(room)} for <bdi>{name}</bdi>.
            </span>
          )}
          {mayCall && seat && id !== me?.id && (
            <button
              type="button"
              onClick={() => void attempt(send('seats', { type: 'stand-in', seat, level: 'medium' }))}
            >
              Call a bot to stand in
            </button>
          )}
        </p>
      ))}
      {late.length > 0 && complaint}
    </>
  );
}
