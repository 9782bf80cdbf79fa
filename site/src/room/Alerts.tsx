import type { ComponentChildren, JSX } from 'preact';
import type { Message } from '../../../tools/server/protocol.ts';
import { memberOf, type InRoom } from './people.ts';
import { useSecondsUntil } from './time.tsx';

interface AlertProps {
  kind: 'talk' | 'deal' | 'stand-in';
  /** What a press does. */
  verb: string;
  onClick(): void;
  children: ComponentChildren;
}

/** One line that stays in sight until it has been dealt with. */
export function Alert({ kind, verb, onClick, children }: AlertProps): JSX.Element {
  return (
    <button type="button" class="rm-alert" data-alert={kind} onClick={onClick}>
      <span>{children}</span> <b>{verb}</b>
    </button>
  );
}

/** What the room announces is news only briefly. It stays unread under Talk. */
const ANNOUNCEMENT_MS = 10_000;

/** The newest of the unread messages: a private one first, and the room's own last. */
export function TalkAlert(props: InRoom & { unread: Message[]; read(message: Message): void }): JSX.Element | null {
  const { feed, unread, read } = props;
  const newest = unread.at(-1);
  const recent = useSecondsUntil(newest?.from === null ? newest.at + ANNOUNCEMENT_MS : null) > 0;
  const said = unread.filter(({ from }) => from !== null);
  const message = said.findLast(({ to }) => to !== null) ?? said.at(-1) ?? (recent ? newest : undefined);
  if (!message) return null;
  const { from, to, text } = message;
  return (
    <Alert kind="talk" verb={unread.length > 1 ? `Read (${unread.length})` : 'Read'} onClick={() => read(message)}>
      {from !== null && (
        <b>
          <bdi>{memberOf(feed.room, from)?.name ?? 'Somebody who left'}</bdi>
          {to && ', privately'}:{' '}
        </b>
      )}
      <bdi>{text}</bdi>
    </Alert>
  );
}
