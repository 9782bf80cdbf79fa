import { useEffect, useMemo, useState } from 'preact/hooks';
import type { Done } from '../../server/protocol.ts';
import { call, post, type Reply, type Trouble } from './api.ts';
import type { Feed } from './feed.ts';
import { remember } from './memory.ts';
import { Outbox, type Command, type Content } from './outbox.ts';
import { RoomStream } from './stream.ts';

/** Each gives null in place of a verdict when it repeats a request that is on its way. */
export interface Requests {
  send<Verb extends Command>(verb: Verb, content: Content<Verb>, subject?: string): Promise<Reply<Done> | null>;
  join(name: string): Promise<Reply<Done> | null>;
}

export interface Line {
  state: 'connecting' | 'live' | 'lost' | 'closed';
  why?: Trouble;
  /** Requests that are held until the line is back. */
  unsent: number;
}

interface Connection extends Requests {
  feed?: Feed;
  line: Line;
  reconnect(): void;
}

export function useRoom(code: string): Connection {
  const [feed, setFeed] = useState<Feed>();
  const [line, setLine] = useState<Line>({ state: 'connecting', unsent: 0 });

  const { stream, outbox, requests } = useMemo(() => {
    const outbox: Outbox = new Outbox({
      deliver: (verb, body) => call(`/${code}/${verb}`, body),
      stalled: () => stream.drop(),
    });
    const stream = new RoomStream(code, {
      heard(next) {
        setFeed(next);
        setLine((old) => (old.state === 'live' ? old : { state: 'live', unsent: 0 }));
        void outbox.flush();
      },
      lost: (why, final) => setLine({ state: final ? 'closed' : 'lost', why, unsent: outbox.waiting }),
    });
    // Joining has no request id: two at once would make two members.
    let joining = false;
    const join: Requests['join'] = async (name) => {
      if (joining) return null;
      joining = true;
      const reply = await post(code, 'join', { name });
      joining = false;
      if (reply.ok) {
        remember({ name });
        stream.open();
      }
      return reply;
    };
    const requests: Requests = { send: (verb, content, subject) => outbox.send(verb, content, subject), join };
    return { stream, outbox, requests };
  }, [code]);

  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    addEventListener('online', () => stream.resume(), { signal });
    addEventListener('offline', () => stream.drop(), { signal });
    addEventListener('pageshow', ({ persisted }) => persisted && stream.resume(), { signal });
    addEventListener('beforeunload', (event) => outbox.waiting > 0 && event.preventDefault(), { signal });
    stream.open();
    return () => {
      listening.abort();
      stream.close();
    };
  }, [stream]);

  return { ...requests, feed, line, reconnect: () => stream.resume() };
}
