import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { createBot, type Bot } from '../../../engine/bots/index.ts';
import type { Seat, View } from '../../../engine/index.ts';
import type { Snapshot } from '../../server/protocol.ts';
import { accepted, startRoom, type RoomClient } from './client.ts';
import type { Opening } from './saves.ts';
import { seatsIn } from '../../../engine/core.ts';

const SILENCE_MS = 500;
const PATIENCE_MS = 30_000;

export interface Sample {
  /** On the clock of `performance.now`. */
  sentAt: number;
  /** From sending the action until the last of the room's seats has received its update. */
  milliseconds: number;
}

/** A room of people, each listening on a stream of their own and playing as a Medium bot would. */
export class BusyRoom {
  readonly samples: Sample[] = [];
  /** Kept as text, since only the acting seat's is read. */
  private readonly latest = new Map<Seat, string>();
  private readonly unheard = new Set<Seat>();
  private lastHeardAt = 0;
  private onAllHeard?: () => void;

  private constructor(
    private readonly clients: Record<string, RoomClient>,
    private readonly bot: Bot,
  ) {}

  static async open(url: string, { save, seats }: Opening, seed: number): Promise<BusyRoom> {
    const room = new BusyRoom(await startRoom(url, { save }, seats), createBot('medium', seed));
    await room.untilAllHear(async () => {
      for (const seat of seats) await room.clients[seat].listen((_event, json) => room.hear(seat, json));
    });
    return room;
  }

  /** Acts at `first` and then once an interval, catching up after a delay, until `end` or the game's. */
  async play(first: number, interval: number, end: number): Promise<void> {
    for (let due = first; due < end; due += interval) {
      await sleep(Math.max(0, due - performance.now()));
      if (performance.now() >= end) return;
      const seat = this.viewOf(seatsIn(this.clients)[0]).question?.awaiting[0];
      if (seat === undefined) return;
      const action = this.bot.act(this.viewOf(seat));
      const sentAt = performance.now();
      await this.untilAllHear(async () => accepted(await this.clients[seat].post('actions', { action })));
      this.samples.push({ sentAt, milliseconds: this.lastHeardAt - sentAt });
    }
  }

  private viewOf(seat: Seat): View {
    return (JSON.parse(this.latest.get(seat) ?? '') as Snapshot).view as View;
  }

  private hear(seat: Seat, json: string): void {
    if (!json.includes('"view":')) return;
    this.latest.set(seat, json);
    this.lastHeardAt = performance.now();
    if (this.unheard.delete(seat) && this.unheard.size === 0) this.onAllHeard?.();
  }

  private async untilAllHear(cause: () => Promise<unknown>): Promise<void> {
    for (const seat of seatsIn(this.clients)) this.unheard.add(seat);
    const allHeard = new Promise<void>((heard) => (this.onAllHeard = heard));
    await cause();
    for (let waited = 0; this.unheard.size > 0; waited += SILENCE_MS) {
      if (waited >= PATIENCE_MS) throw new Error(`No update reached ${[...this.unheard].join(', ')}.`);
      await Promise.race([allHeard, sleep(SILENCE_MS)]);
      for (const seat of this.unheard) if (await this.isUpToDate(seat)) this.unheard.delete(seat);
    }
  }

  /** A private action changes nothing for the other seats, and they are rightly sent nothing. */
  private async isUpToDate(seat: Seat): Promise<boolean> {
    const { view } = await this.clients[seat].snapshot();
    return this.latest.has(seat) && isDeepStrictEqual(view, this.viewOf(seat));
  }
}
