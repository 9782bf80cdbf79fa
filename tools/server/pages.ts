import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import { compress } from 'hono/compress';
import { SettingError } from './settings.ts';
import { partsOf } from './store/privacy.ts';

/** A site served under another path than it was built for would load without its styles and scripts. */
function checkBuild(dist: string, base: string): void {
  const home = join(dist, 'index.html');
  if (!existsSync(home)) throw new SettingError(`There is no built site in ${dist}. Run "npm run build".`);
  const built = /"(\/[^"]*?)?\/_astro\//.exec(readFileSync(home, 'utf8'));
  if (built && (built[1] ?? '') !== base) {
    throw new SettingError(
      `The site in ${dist} was built for ${built[1] ?? ''}/, not ${base}/. Build and serve with the same DUNE_AUDIT_BASE.`,
    );
  }
}

/** The database may lie in the site's folder. Opening it here would also drop this process's locks on it. */
function isStored(file: string, database: string): boolean {
  if (/\.sqlite(-\w+)?$/i.test(file)) return true;
  const real = (path: string): string | undefined => (existsSync(path) ? realpathSync.native(path) : undefined);
  const found = real(file);
  return found !== undefined && partsOf(real(database) ?? resolve(database)).includes(found);
}

/** The built site, to be mounted at `base`. */
export function pages(dist: string, base: string, database: string): Hono {
  checkBuild(dist, base);
  const app = new Hono();
  app.use(compress());
  app.use(async (context, next) => {
    await next();
    const hashed = context.res.ok && context.req.path.startsWith(`${base}/_astro/`);
    context.header('Cache-Control', hashed ? 'public, max-age=31536000, immutable' : 'no-cache');
  });
  const fileFor = (path: string): string => {
    const file = path.slice(base.length);
    return isStored(join(dist, file), database) ? '/no such file' : file;
  };
  app.get('*', serveStatic({ root: dist, rewriteRequestPath: fileFor }));
  app.all('*', async (context) => {
    const page = await readFile(join(dist, '404.html'), 'utf8').catch(() => null);
    return page === null ? context.text('Not found', 404) : context.html(page, 404);
  });
  return app;
}
