import { resolve } from 'node:path';
import type { AstroIntegration } from 'astro';
import { normalizePath } from 'vite';

/** In development, forgets the report and reloads the page when what it comes from changes. */
export function reloadOnReport(projectRoot: string): AstroIntegration {
  const watched = resolve(process.env.DUNE_AUDIT_REPORT ?? resolve(projectRoot, 'audits'));
  const reportModule = normalizePath(resolve(projectRoot, 'site/src/lib/report.ts'));

  return {
    name: 'dune-audit:reload',
    hooks: {
      'astro:server:setup': ({ server }) => {
        server.watcher.add(watched);
        server.watcher.on('all', (_event, path) => {
          if (!resolve(path).startsWith(watched)) return;
          server.moduleGraph.onFileChange(reportModule);
          server.ws.send({ type: 'full-reload' });
        });
      },
    },
  };
}
