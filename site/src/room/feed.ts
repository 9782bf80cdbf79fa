import type { Snapshot, Update } from '../../../tools/server/protocol.ts';

/** All that the page has been told of a room. */
export interface Feed extends Omit<Snapshot, 'restored'> {
  /** How many of the last events are news. */
  fresh: number;
  /** How often the room has gone back to an earlier state while the page was open. */
  restores: number;
}

interface Numbered {
  number: number;
}

function unheard<Item extends Numbered>(heard: readonly Item[], items: readonly Item[]): Item[] {
  const last = heard.at(-1)?.number ?? 0;
  return items.filter(({ number }) => number > last);
}

/** The same array if nothing is added, so that the table does not redraw its chronicle. */
function appended<Item>(old: Item[], added: Item[]): Item[] {
  return added.length > 0 ? [...old, ...added] : old;
}

/** @rule notice.no-replay */
export function fromSnapshot({ restored, ...snapshot }: Snapshot, before?: Feed): Feed {
  return { ...snapshot, fresh: 0, restores: (before?.restores ?? 0) + (restored ? 1 : 0) };
}

/**
 * What was missed while disconnected is not `live`, and raises no notice. An update that only repeats what has been
 * heard is stale, and so is its view.
 * @rule notice.no-replay
 */
export function withUpdate(feed: Feed, update: Update, live: boolean): Feed {
  const events = unheard(feed.events, update.events);
  const talk = unheard(feed.talk, update.talk);
  if (update.events.length + update.talk.length > 0 && events.length + talk.length === 0) return feed;
  // A line of talk leaves the last move marked as new.
  const fresh = events.length > 0 || update.view ? events.length : feed.fresh;
  return {
    ...feed,
    ...update,
    events: appended(feed.events, events),
    talk: appended(feed.talk, talk),
    fresh: live && feed.view ? fresh : 0,
  };
}
