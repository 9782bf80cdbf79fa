import { Option, type Command } from 'commander';
import type { ServeOptions } from '../server/index.ts';
import { VARIABLES, readSettings, type Flags } from '../server/settings.ts';
import { PACKAGE_ROOT } from '../files.ts';
import { paint } from '../terminal.ts';
import { UsageError } from './options.ts';

const HELP = `
Builds the site, serves it with its rooms, and runs the evidence behind it. "npm start" does the same.
A flag wins over its environment variable. See docs/hosting.md.

Examples:
  dune-audit serve
  dune-audit serve --built --port 8080 --data /var/lib/dune-audit/rooms.sqlite
  dune-audit serve --built --origin https://example.org --proxies 1`;

interface ServeFlags extends Flags {
  built?: string | true;
  site: boolean;
}

/** Turns a setting or a database that cannot work into a wrong call. */
export async function withSettings(work: () => Promise<void>): Promise<void> {
  try {
    await work();
  } catch (error) {
    throw error instanceof Error && ['SettingError', 'StoreError'].includes(error.name)
      ? new UsageError(error.message)
      : error;
  }
}

async function serveUntilStopped(options: ServeOptions): Promise<void> {
  const { serve } = await import('../server/index.ts');
  const { url, guestUrls, close } = await serve(options);
  const stop = (): void => void close().then(() => process.exit(0));
  process.on('SIGINT', stop).on('SIGTERM', stop);
  console.log(paint('bold', `▸ Serving at ${url}/ (Ctrl+C stops it)`));
  for (const guestUrl of guestUrls) if (guestUrl !== url) console.log(`Guests can use ${guestUrl}/`);
  console.log(`Rooms are kept in ${options.database}`);
  if (options.origin && !options.proxies)
    console.warn(
      'If a proxy stands before this server, set --proxies: with 0, all its visitors share one set of limits.',
    );
}

async function run({ built, site, ...flags }: ServeFlags): Promise<void> {
  const settings = readSettings(process.env, flags);
  const serve = (dist?: string): Promise<void> => serveUntilStopped({ ...settings, dist });
  if (!site) return serve();
  if (built !== undefined) return serve(built === true ? `${PACKAGE_ROOT}site/dist` : built);
  const { buildAndServe } = await import('../scripts/build-and-serve.ts');
  return buildAndServe(settings.base, serve);
}

export function dataOption(): Option {
  return new Option('--data <file>', `the rooms' database (${VARIABLES.data}; default: .data/rooms.sqlite)`);
}

export function addServe(program: Command): void {
  program
    .command('serve')
    .description('serve the site and its rooms')
    .option('--built [dir]', 'serve a site that is already built, and run nothing (default: site/dist)')
    .addOption(new Option('--no-site', 'serve the rooms alone, and run nothing').conflicts('built'))
    .option('--port <number>', `0 takes any free port (${VARIABLES.port}; default: 4321)`)
    .option('--host <address>', `the address to listen on (${VARIABLES.host}; default: 127.0.0.1)`)
    .addOption(dataOption())
    .option('--base <path>', `the path to serve under (${VARIABLES.base}; default: /)`)
    .option('--origin <url>', `the public address, behind a proxy (${VARIABLES.origin})`)
    .option('--proxies <number>', `how many proxies stand before it (${VARIABLES.proxies}; default: 0)`)
    .option('--limits <list>', `such as rooms=200,streams=500, or off (${VARIABLES.limits})`)
    .addHelpText('after', HELP)
    .action((flags: ServeFlags) => withSettings(() => run(flags)));
}
