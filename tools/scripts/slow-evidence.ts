import { runBrowserEvidence } from './browser-evidence.ts';
import { announce, buildSite, runEvidence, runPlayerControls, runProof } from './steps.ts';

// Leaving by `exit` stops the step that is running.
process.once('SIGTERM', () => process.exit(1));

// The browser tests open pages at the root, so they cannot judge a build for a sub-path.
const atRoot = /^\/*$/.test(process.env.DUNE_AUDIT_BASE ?? '');

// Each shows as "not run" until the site is built again with it.
for (const fillIn of [runEvidence, runProof, runPlayerControls, ...(atRoot ? [runBrowserEvidence] : [])]) {
  await fillIn();
  if (!(await buildSite())) console.error('The site could not be built again, so the last build is still served.');
}
announce('Done: reload the page to see all the evidence');
