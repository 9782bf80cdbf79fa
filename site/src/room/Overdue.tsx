import type { JSX } from 'preact';
import { LIMITS } from '../../../tools/server/protocol.ts';
import type { InRoom } from './people.ts';
import { useVerdict } from './useVerdict.tsx';

export const PATIENCE = `over ${LIMITS.patienceMs / 60_000} minutes`;

/** Whom play has awaited for too long, and a way to go on without them. */
export function Overdue({ feed: { room }, me, send }: InRoom): JSX.Element {
  const { attempt, complaint } = useVerdict();
  const mayCall = Boolean(me?.seat) || me?.id === room.host;
  const late = room.members.filter(({ overdue }) => overdue);
  return (
    <>
      {late.map(({ id, name, seat }) => (
        <p key={id} class="rm-note dt-row" role="status" data-overdue={seat}>
          {id === me?.id ? (
            `Play has waited ${PATIENCE} for you. The others can now call a bot to stand in.`
          ) : (
            <span class="rm-grow">
              Play has waited {PATIENCE} for <bdi>{name}</bdi>.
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
