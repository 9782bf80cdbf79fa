// Runs behind the server, a line to a step. What the steps print goes to a log.
import { writeFileSync } from 'node:fs';
import { constants, setPriority } from 'node:os';
import { PACKAGE_ROOT, cachePath } from '../files.ts';
import { BROWSER_TESTS, CONTROLS, FIXTURES, PROOF, TESTS, runQuietly } from './evidence-steps.ts';
import { updateSite } from './site-build.ts';
import { announce } from './steps.ts';

const LOG = cachePath(PACKAGE_ROOT, 'evidence.log');

async function rebuild(interim: boolean): Promise<boolean> {
  console.log('  Updating the site');
  const outcome = await updateSite({ interim, quiet: true });
  if (outcome === 'failed') console.error('The site could not be built again, so the last build is still served.');
  if (outcome === 'built' && interim) console.log('  Reload the page to see the results so far');
  return outcome !== 'failed';
}

// Leaving by `exit` stops the step that is running.
process.once('SIGTERM', () => process.exit(1));
// Each step inherits this, so pages and rooms come first.
setPriority(constants.priority.PRIORITY_LOW);

// The browser tests open pages at the root, so they cannot judge a build for a sub-path.
const atRoot = /^\/*$/.test(process.env.DUNE_AUDIT_BASE ?? '');

announce('Running the evidence in the background; until then, the site shows it as not run or stale');
writeFileSync(LOG, '');
// The fixtures are quick and settle most claims, so they earn a build of their own.
await runQuietly(FIXTURES, LOG);
await rebuild(true);
for (const step of [TESTS, PROOF, CONTROLS, ...(atRoot ? [BROWSER_TESTS] : [])]) await runQuietly(step, LOG);
if (await rebuild(false)) announce('Done: reload the page to see all the evidence');
