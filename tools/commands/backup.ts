import type { Command } from 'commander';
import { readSettings, type Flags } from '../server/settings.ts';
import { dataOption, withSettings } from './serve.ts';

const HELP = `
Copies the rooms as they stand at one moment, while a server goes on using them. It overwrites nothing.
To restore, serve the copy: see docs/hosting.md.

Example:
  dune-audit backup ~/backups/rooms-2026-12-25.sqlite`;

async function backup(copy: string, flags: Flags): Promise<void> {
  const { database } = readSettings(process.env, flags);
  const { backUp } = await import('../server/store/index.ts');
  backUp(database, copy);
  console.log(`Copied ${database} to ${copy}`);
}

export function addBackup(program: Command): void {
  program
    .command('backup')
    .description("copy the rooms' database, even while it is in use")
    .argument('<copy>', 'the new file')
    .addOption(dataOption())
    .addHelpText('after', HELP)
    .action((copy: string, flags: Flags) => withSettings(() => backup(copy, flags)));
}
