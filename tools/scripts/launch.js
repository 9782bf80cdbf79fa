// The way into every npm script: `node tools/scripts/launch.js start` installs what is missing, then runs start.ts.
import { ROOT, install, isCheckout, matchesLock, requireNode, runTypeScript } from './bootstrap.js';

requireNode();
process.chdir(ROOT);
if (isCheckout() && !matchesLock()) install();
const [script] = process.argv.splice(2, 1);
await runTypeScript(new URL(`${script}.ts`, import.meta.url));
