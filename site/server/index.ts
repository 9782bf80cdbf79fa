import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join, resolve } from 'node:path';
import { getRequestListener } from '@hono/node-server';
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import { compress } from 'hono/compress';

const HOST = '127.0.0.1';

export interface ServeOptions {
  /** 0 takes any free port. */
  port: number;
  /** The folder of the built site. */
  dist: string;
}

export interface Served {
  /** Without a trailing slash. */
  url: string;
  close(): Promise<void>;
}

function createApp(dist: string): Hono {
  const app = new Hono();
  app.use(compress());
  app.use(async (context, next) => {
    await next();
    const hashed = context.res.ok && context.req.path.startsWith('/_astro/');
    context.header('Cache-Control', hashed ? 'public, max-age=31536000, immutable' : 'no-cache');
    context.header('X-Content-Type-Options', 'nosniff');
  });
  app.get('*', serveStatic({ root: dist }));
  app.notFound(async (context) => {
    const page = await readFile(join(dist, '404.html'), 'utf8').catch(() => null);
    return page === null ? context.text('Not found', 404) : context.html(page, 404);
  });
  return app;
}

function explain(error: NodeJS.ErrnoException, port: number): Error {
  const advice = 'Set PORT to another number.';
  if (error.code === 'EADDRINUSE') return new Error(`Port ${port} is already in use. ${advice}`, { cause: error });
  if (error.code === 'EACCES') return new Error(`Port ${port} needs more privileges. ${advice}`, { cause: error });
  return error;
}

/** Serves the built site on loopback. */
export async function serve({ port, dist }: ServeOptions): Promise<Served> {
  const root = resolve(dist);
  if (!Number.isInteger(port) || port < 0 || port > 65535) {
    throw new Error(`The port must be a whole number from 0 to 65535, not ${port}.`);
  }
  if (!existsSync(join(root, 'index.html'))) throw new Error(`There is no built site in ${root}. Run "npm start".`);

  const listener = getRequestListener(createApp(root).fetch);
  const server = createServer((request, response) => void listener(request, response));
  await new Promise<void>((listening, fail) => {
    server.once('error', (error) => fail(explain(error, port)));
    server.listen(port, HOST, listening);
  });

  return {
    url: `http://${HOST}:${(server.address() as AddressInfo).port}`,
    close: () =>
      new Promise((closed, fail) => {
        server.close((error) => (error ? fail(error) : closed()));
        server.closeAllConnections();
      }),
  };
}
