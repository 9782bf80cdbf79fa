import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { PACKAGE_ROOT } from '../../files.ts';
import { BusyRoom } from './busy-room.ts';
import { figuresOf, type Load, type RoomsBench } from './figures.ts';
import { openings } from './saves.ts';
import { startServer, type ServerProcess } from './server-process.ts';

const WARM_UP_MS = 5000;

/** Makes the server say what it has used when asked, and end when the benchmark does. */
const METER = `data:text/javascript,process.on('message',()=>process.send(process.resourceUsage())).on('disconnect',process.exit)`;

async function usageAt(time: number, { child }: ServerProcess): Promise<NodeJS.ResourceUsage> {
  await sleep(time - performance.now());
  child.send('usage');
  return ((await once(child, 'message')) as [NodeJS.ResourceUsage])[0];
}

async function measure(server: ServerProcess, load: Load): Promise<RoomsBench> {
  const rooms: BusyRoom[] = [];
  for (const opening of openings(load.rooms)) rooms.push(await BusyRoom.open(server.url, opening, rooms.length));

  const interval = 1000 / load.pace;
  const start = performance.now();
  const [from, to] = [start + WARM_UP_MS, start + WARM_UP_MS + load.seconds * 1000];
  const [before, after] = await Promise.all([
    usageAt(from, server),
    usageAt(to, server),
    ...rooms.map((room, index) => room.play(start + (interval * index) / rooms.length, interval, to)),
  ]);
  const cpuOf = (usage: NodeJS.ResourceUsage): number => (usage.userCPUTime + usage.systemCPUTime) / 1e6;
  return figuresOf(load, {
    latencies: rooms
      .flatMap(({ samples }) => samples.filter(({ sentAt }) => sentAt >= from))
      .map((each) => each.milliseconds),
    cpuSeconds: cpuOf(after) - cpuOf(before),
    peakBytes: after.maxRSS * 1024,
  });
}

/** Loads a server that is started as a host would start it, on a database file of its own. */
export async function benchRooms(load: Load): Promise<RoomsBench> {
  const folder = mkdtempSync(join(tmpdir(), 'dune-audit-bench-'));
  const command = [join(PACKAGE_ROOT, 'tools/bin.js'), 'serve', '--no-site', '--port', '0'];
  let server: ServerProcess | undefined;
  try {
    server = await startServer(['--import', METER, ...command, '--data', join(folder, 'rooms.db')]);
    return await measure(server, load);
  } finally {
    await server?.kill();
    rmSync(folder, { recursive: true, force: true });
  }
}
