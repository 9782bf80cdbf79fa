import { render, type JSX } from 'preact';
import { guardClicks } from '../table/clicks.ts';
import { readCode, recoveryKeyIn } from './address.ts';
import { call } from './api.ts';
import { StartPage, NoServer } from './StartPage.tsx';
import { Recovering } from './Recovering.tsx';
import { Room } from './Room.tsx';

async function pageFor(typed: string | null, recovery: string | null): Promise<JSX.Element> {
  const read = readCode(typed ?? '');
  if ('code' in read && recovery) return <Recovering code={read.code} recovery={recovery} />;
  // A server that refuses is there, and the room says why.
  const reply = await call('');
  if (!reply.ok && reply.code === 'unreachable') return <NoServer />;
  if (!typed) return <StartPage />;
  return 'code' in read ? <Room code={read.code} /> : <StartPage typed={typed} problem={read.problem} />;
}

export async function mount(host: HTMLElement): Promise<void> {
  const page = await pageFor(new URLSearchParams(location.search).get('code'), recoveryKeyIn(location.href));
  guardClicks();
  host.replaceChildren();
  render(page, host);
  // Pasted over the same room's address, a recovery link changes only the fragment, and loads nothing.
  addEventListener('hashchange', () => recoveryKeyIn(location.href) && location.reload());
}
