// npm runs this before it packs, and when it installs from git.
import { runTypeScript } from '../scripts/bootstrap.js';

// `npx dune-audit` in a checkout runs it too, perhaps before anything is installed, and needs no build.
if (process.env.npm_command !== 'exec') await runTypeScript(new URL('build-engine.ts', import.meta.url));
