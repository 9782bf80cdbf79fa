import { existsSync } from 'node:fs';
import { Option, type Command } from 'commander';
import type { ServeOptions, Served } from '../server/index.ts';
import { VARIABLES, readSettings, type Flags } from '../server/settings.ts';
import { PACKAGE_ROOT, cachePath } from '../files.ts';
import { paint } from '../terminal.ts';
import { UsageError, findRoot } from './options.ts';

const HELP = `
Builds the site, serves it with its rooms, and runs the evidence behind it. "npm start" does the same.
With --root it serves that project's own site, without rooms, and follows its changes.
A flag wins over its environment variable. See docs/hosting.md.

Examples:
  dune-audit serve
  dune-audit serve --root .
  dune-audit serve --built --port 8080 --data /var/lib/dune-audit/rooms.sqlite
  dune-audit serve --built --origin https://example.org --proxies 1`;

interface ServeFlags extends Flags {
  root?: string;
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

function keepUntilStopped({ url, guestUrls, close }: Served): void {
  const stop = (): void => void close().then(() => process.exit(0));
  process.on('SIGINT', stop).on('SIGTERM', stop);
  console.log(paint('bold', `▸ Serving at ${url}/ (Ctrl+C stops it)`));
  for (const guestUrl of guestUrls) if (guestUrl !== url) console.log(`Guests can use ${guestUrl}/`);
}

async function serveUntilStopped(options: ServeOptions): Promise<void> {
  const { serve } = await import('../server/index.ts');
  keepUntilStopped(await serve(options));
  console.log(`Rooms are kept in ${options.database}`);
  if (options.origin && !options.proxies)
    console.warn(
      'If a proxy stands before this server, set --proxies: with 0, all its visitors share one set of limits.',
    );
}

async function serveTheirs(root: string, { built, site, ...flags }: ServeFlags): Promise<void> {
  const forRooms = site ? ['data', 'limits', 'proxies'].find((flag) => flag in flags) : 'no-site';
  if (forRooms) throw new UsageError(`--${forRooms} is for rooms, and the site of another project has none.`);
  const settings = readSettings(process.env, flags);
  const { serveSiteAlone } = await import('../server/site-alone.ts');
  // Until it serves, leaving by `exit` stops the compiler and clears its folder.
  const leave = (): never => process.exit(1);
  process.on('SIGINT', leave).on('SIGTERM', leave);
  const serve = async (dist: string): Promise<void> => {
    keepUntilStopped(await serveSiteAlone(dist, settings));
    process.off('SIGINT', leave).off('SIGTERM', leave);
  };
  if (built !== undefined) return serve(built === true ? cachePath(root, 'site') : built);
  const { serveForeignSite } = await import('../foreign-site/serve.ts');
  return serveForeignSite(root, settings.base, serve);
}

async function run({ root: given, ...options }: ServeFlags): Promise<void> {
  if (given !== undefined) {
    const { isOurs } = await import('../evidence/freshness.ts');
    const root = findRoot(given);
    if (!isOurs(root)) return serveTheirs(root, options);
  }
  const { built, site, ...flags } = options;
  const settings = readSettings(process.env, flags);
  const serve = (dist?: string): Promise<void> => serveUntilStopped({ ...settings, dist });
  if (!site) return serve();
  if (built !== undefined) return serve(built === true ? `${PACKAGE_ROOT}site/dist` : built);
  if (existsSync('audits') && !existsSync('tools/bin.js'))
    console.log('These are dune-audit\'s own audits. For those in this folder, add "--root .".');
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
    .option('--root <dir>', "the project whose site to serve (default: dune-audit's own)")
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
