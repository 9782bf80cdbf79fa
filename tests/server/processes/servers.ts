import { copyFileSync, existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll } from 'vitest';
import { Store } from '../../../tools/server/store/index.ts';
import { startServer } from '../../../tools/bench/rooms/server-process.ts';
import { bundle } from '../../../tools/bundle.ts';

const standAlone = {
  name: 'stand-alone',
  setup(build) {
    const path = createRequire(import.meta.url).resolve('libsql');
    build.onResolve({ filter: /^libsql$/ }, () => ({ path, external: true }));
  },
};

/** Real server processes on one temporary file. They run from one bundle, which starts much sooner than the sources. */
export function useServers() {
  const folder = mkdtempSync(join(tmpdir(), 'dune-servers-'));
  const [script, file] = [join(folder, 'server.cjs'), join(folder, 'rooms.db')];
  const started = [];
  let copies = 0;

  beforeAll(async () => {
    const define = { 'import.meta.url': JSON.stringify(new URL('../../../tools/files.ts', import.meta.url)) };
    const built = await bundle({ entryPoints: ['tests/server/processes/entry.ts'], plugins: [standAlone], define });
    writeFileSync(script, built.outputFiles[0].text);
  });
  afterAll(async () => {
    await Promise.all(started.map((server) => server.kill()));
    rmSync(folder, { recursive: true, force: true });
  });

  return {
    file,

    async start() {
      const server = await startServer([script, file]);
      started.push(server);
      return server;
    },

    /** For when nothing is writing. It reads a copy: a connection of our own would spare the next server its recovery. */
    peek(read) {
      const copy = join(folder, `copy-${copies++}.db`);
      for (const part of ['', '-wal']) if (existsSync(file + part)) copyFileSync(file + part, copy + part);
      const store = new Store(copy);
      try {
        return read(store);
      } finally {
        store.close();
      }
    },
  };
}
