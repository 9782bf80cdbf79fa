import { render, type JSX } from 'preact';
import type { Snapshot } from '../../server/protocol.ts';
import { readCode, takeRecoveryKey } from './address.ts';
import { call, post } from './api.ts';
import { Entrance, NoServer } from './Entrance.tsx';
import { roomsAvailable } from './open.ts';
import { memberOf } from './people.ts';
import { Room } from './Room.tsx';

/** Gives what went wrong, if anything. Somebody else's link would cost this browser its own seat, so that is asked first. */
async function recover(code: string, recovery: string): Promise<string | undefined> {
  const seen = await call<Snapshot>(`/${code}`);
  const me = seen.ok ? memberOf(seen.room, seen.room.you) : undefined;
  if (me?.seat && !confirm(`This browser already has a seat here, as ${me.name}. Become the link's owner instead?`))
    return undefined;
  const reply = await post(code, 'recover', { recovery });
  return reply.ok ? undefined : `The recovery link did not work. ${reply.message}`;
}

async function pageFor(typed: string | null, recovery: string | null): Promise<JSX.Element> {
  if (!(await roomsAvailable())) return <NoServer />;
  if (!typed) return <Entrance />;
  const read = readCode(typed);
  if ('problem' in read) return <Entrance typed={typed} problem={read.problem} />;
  return <Room code={read.code} notice={recovery ? await recover(read.code, recovery) : undefined} />;
}

export async function mount(host: HTMLElement): Promise<void> {
  const page = await pageFor(new URLSearchParams(location.search).get('code'), takeRecoveryKey());
  host.replaceChildren();
  render(page, host);
  // Pasted over the same room's address, a recovery link changes only the fragment, and loads nothing.
  addEventListener('hashchange', () => location.hash.startsWith('#recover=') && location.reload());
}
