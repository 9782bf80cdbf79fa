import { useEffect, useState } from 'preact/hooks';
import type { Message } from '../../../tools/server/protocol.ts';
import { unreadOf, withRead } from './conversations.ts';
import type { Feed } from './feed.ts';
import { noteVisit, visitTo } from './memory.ts';

export interface Reading {
  unread: Message[];
  /** Whether the page is in front, so that what it shows can be read. */
  attending: boolean;
  markRead(conversation: string, last: Message): void;
}

/** Which messages have been read. It lasts through a refresh. */
export function useReading({ room: { code, you }, talk }: Feed): Reading {
  const [read, setRead] = useState(() => visitTo(code)?.read ?? {});
  const [attending, setAttending] = useState(!document.hidden);
  useEffect(() => {
    const look = (): void => setAttending(!document.hidden);
    document.addEventListener('visibilitychange', look);
    return () => document.removeEventListener('visibilitychange', look);
  }, []);
  return {
    unread: unreadOf(talk, you, read),
    attending,
    markRead(conversation, last) {
      const next = withRead(read, you, conversation, last);
      setRead(next);
      noteVisit(code, { read: next });
    },
  };
}
