import { existsSync } from 'node:fs';
import type { Command } from 'commander';
import type { Summary } from '../server/rooms/summary.ts';
import { readSettings, type Flags } from '../server/settings.ts';
import type { Store } from '../server/store/index.ts';
import { counted, formatTable, printJson } from '../terminal.ts';
import { jsonOption, UsageError } from './options.ts';
import { dataOption, withSettings } from './serve.ts';

const HELP = `
Both are safe while a server runs. A deleted room comes back only from a backup. See docs/hosting.md.

Examples:
  dune-audit rooms
  dune-audit rooms --json --data /var/lib/dune-audit/rooms.sqlite
  dune-audit rooms delete 7KQ2M9XD`;

type RoomsFlags = Pick<Flags, 'data'> & { json?: boolean };

function withStore(flags: RoomsFlags, work: (store: Store) => Promise<void>): Promise<void> {
  return withSettings(async () => {
    const { database } = readSettings(process.env, flags);
    if (!existsSync(database)) throw new UsageError(`There is no database at ${database}. Name it with --data.`);
    const { Store, storeError, troubleWithFile } = await import('../server/store/index.ts');
    const store = new Store(database);
    try {
      await work(store);
    } catch (error) {
      throw troubleWithFile(error) ? storeError(`Cannot use ${database}`, error) : error;
    } finally {
      store.close();
    }
  });
}

function rowOf({ code, status, changedAt, members, problem }: Summary): string[] {
  // Names are the players' own text, and quoting keeps control characters from the terminal.
  return [code, status, changedAt, problem ?? members.map((name) => JSON.stringify(name)).join(', ')];
}

function list(flags: RoomsFlags): Promise<void> {
  return withStore(flags, async (store) => {
    const rooms = (await import('../server/rooms/summary.ts')).summaries(store);
    if (rooms.some(({ problem }) => problem)) process.exitCode = 1;
    if (flags.json) return printJson({ rooms });
    if (rooms.length > 0) console.log(formatTable([['Code', 'Status', 'Changed', 'People'], ...rooms.map(rowOf)]));
    console.log(`${counted(rooms.length, 'room')}.`);
  });
}

function remove(typed: string[], flags: RoomsFlags): Promise<void> {
  const codes = [...new Set(typed.map((code) => code.replace(/\s/g, '').toUpperCase()))];
  return withStore(flags, async (store) => {
    await store.queue(() => {
      const unknown = codes.filter((code) => store.version(code) === undefined);
      if (unknown.length > 0) throw new UsageError(`There is no room ${unknown.join(', ')}. Nothing was deleted.`);
      store.remove(...codes);
    });
    if (flags.json) printJson({ deleted: codes });
    else console.log(`Deleted ${codes.join(', ')}.`);
  });
}

export function addRooms(program: Command): void {
  const rooms = program.command('rooms').description("list or delete a server's rooms").addHelpText('after', HELP);
  rooms
    .command('list', { isDefault: true })
    .description('list every room, the latest changed first')
    .addOption(dataOption())
    .addOption(jsonOption())
    .action(list);
  rooms
    .command('delete')
    .description('delete rooms for good, with their games and talk')
    .argument('<codes...>', "the rooms' codes")
    .addOption(dataOption())
    .addOption(jsonOption())
    .action(remove);
}
