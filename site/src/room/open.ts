// How other pages start a room.
import type { Admitted, CreateRoom } from '../../../tools/server/protocol.ts';
import { roomHref } from './address.ts';
import { call } from './api.ts';
import { recall } from './memory.ts';

type Unnamed<Request> = Request extends unknown ? Omit<Request, 'name'> : never;

/** A ruleset or a save, with any bots and the maker's seat. */
export type RoomSource = Unnamed<CreateRoom> & { name?: string };

/** False on a static host. */
export async function roomsAvailable(): Promise<boolean> {
  return (await call('')).ok;
}

/** Makes a room and goes to it, or throws an error whose message is for the player. A name can be changed there. */
export async function openRoom(source: RoomSource): Promise<void> {
  const made = await call<Admitted>('', { ...source, name: source.name || recall().name || 'Host' });
  if (!made.ok) throw new Error(made.message);
  location.assign(roomHref(made.code));
}
