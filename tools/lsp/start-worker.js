import { runTypeScript } from '../scripts/bootstrap.js';

await runTypeScript(new URL('worker.ts', import.meta.url));
