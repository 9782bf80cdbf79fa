import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { roomHref, spacedCode } from './address.ts';
import { post } from './api.ts';
import type { InRoom } from './people.ts';
import { Problem, useVerdict } from './useVerdict.tsx';

/** Offers a rematch, or leads to the one that is open. Nobody is taken from the ending before they have read it. */
export function Rematch({ feed: { room }, me }: InRoom): JSX.Element | null {
  const [going, setGoing] = useState(false);
  const [failure, setFailure] = useState<{ message: string; closed: boolean }>();
  const mayOpen = me !== undefined && (me.seat !== null || me.id === room.host);
  const opens = mayOpen && (room.rematch === null || failure?.closed === true);
  if (room.status !== 'over' || (!room.rematch && !opens)) return null;

  const go = async (): Promise<void> => {
    if (!me) return location.assign(roomHref(room.rematch!));
    setGoing(true);
    const opened = opens ? await post(room.code, 'rematch', {}) : undefined;
    const reply = opened?.ok === false ? opened : await post(room.code, 'follow', {});
    setGoing(false);
    if (reply.ok) location.assign(roomHref(reply.code));
    else setFailure({ message: reply.message, closed: opens || reply.code === 'conflict' });
  };
  return (
    <div class="rm-outage rm-note dt-row" role="status" data-rematch={opens ? 'offered' : 'open'}>
      <span class="rm-grow">
        <b>{opens ? 'Play again?' : 'A rematch is open.'}</b> The same table and people, freshly shuffled.
      </span>
      <button
        type="button"
        class="dt-primary"
        data-control="rematch"
        aria-disabled={going}
        onClick={() => !going && void go()}
      >
        {opens ? 'Open a rematch' : 'Go to the rematch'}
      </button>
      {failure && <Problem>{failure.message}</Problem>}
    </div>
  );
}

/** Somebody who comes to a rematch by its invitation has a place in it, but not yet its cookie. */
export function PlaceFromBefore({ feed: { room }, me }: InRoom): JSX.Element | null {
  const { attempt, complaint } = useVerdict();
  const { previous } = room;
  if (me || previous === null) return null;
  const claim = async (): Promise<void> => {
    if (await attempt(post(previous, 'follow', {}))) location.reload();
  };
  return (
    <div class="rm-note dt-row" data-previous>
      <span class="rm-grow">
        This is the rematch of room <a href={roomHref(previous)}>{spacedCode(previous)}</a>. Were you in it?
      </span>
      <button type="button" class="dt-primary" onClick={() => void claim()}>
        Take my place
      </button>
      {complaint}
    </div>
  );
}
