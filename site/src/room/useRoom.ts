import { useEffect, useMemo, useState } from 'preact/hooks';
import type { Done } from '../../../tools/server/protocol.ts';
import { call, post, type Reply, type RequestFailure } from './api.ts';
import type { Feed } from './feed.ts';
import { remember } from './memory.ts';
import { Outbox, type Command, type Content } from './outbox.ts';
import { RoomStream } from './stream.ts';
import { announceSignIn, joinTabs } from './tabs.ts';

/** Each gives null in place of a verdict when it repeats a request that is on its way. */
export interface Requests {
  send<Verb extends Command>(verb: Verb, content: Content<Verb>, subject?: string): Promise<Reply<Done> | null>;
  join(name: string): Promise<Reply<Done> | null>;
}

export interface Line {
  state: 'connecting' | 'live' | 'lost' | 'closed';
  why?: RequestFailure;
  /** Requests that are held until the line is back. */
  unsent: number;
}

interface Connection extends Requests {
  feed?: Feed;
  line: Line;
  reconnect(): void;
}

/** Its prompt's id may by now be that of another question. */
const OUTDATED: RequestFailure = { ok: false, code: 'conflict', message: 'The room went back before that was sent.' };

export function useRoom(code: string): Connection {
  const [feed, setFeed] = useState<Feed>();
  const [line, setLine] = useState<Line>({ state: 'connecting', unsent: 0 });

  const { stream, outbox, requests } = useMemo(() => {
    const outbox: Outbox = new Outbox({
      deliver: (verb, body) => call(`/${code}/${verb}`, body),
      stalled: (why) => stream.drop(why),
    });
    let restores = 0;
    const stream = new RoomStream(code, {
      heard(next) {
        if (next.restores > restores) outbox.withdrawActions(OUTDATED);
        ({ restores } = next);
        setFeed(next);
        setLine((old) => (old.state === 'live' ? old : { state: 'live', unsent: 0 }));
        void outbox.flush();
      },
      lost(why, final) {
        outbox.hold();
        setLine((old) => ({ state: final ? 'closed' : 'lost', why: why ?? old.why, unsent: outbox.waiting }));
      },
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
        announceSignIn(code);
      }
      return reply;
    };
    const requests: Requests = { send: (verb, content, subject) => outbox.send(verb, content, subject), join };
    return { stream, outbox, requests };
  }, [code]);

  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    let awake: AbortController | undefined;
    const wake = (): void => {
      if (awake) return;
      awake = new AbortController();
      stream.resume();
      joinTabs(
        { mayStream: (may) => stream.setStreaming(may), signedInTo: (room) => room === code && stream.open() },
        awake.signal,
      );
    };
    // A frozen page, such as one in the back/forward cache, would keep its stream, and count as present.
    const sleep = (): void => {
      awake?.abort();
      awake = undefined;
      outbox.hold();
      stream.close();
    };
    addEventListener('pagehide', sleep, { signal });
    addEventListener('pageshow', wake, { signal });
    document.addEventListener('freeze', sleep, { signal });
    document.addEventListener('resume', wake, { signal });
    addEventListener('online', () => stream.resume(), { signal });
    addEventListener('offline', () => stream.drop(), { signal });
    addEventListener('beforeunload', (event) => outbox.waiting > 0 && event.preventDefault(), { signal });
    wake();
    return () => {
      listening.abort();
      sleep();
    };
  }, [stream]);

  return { ...requests, feed, line, reconnect: () => stream.resume() };
}
