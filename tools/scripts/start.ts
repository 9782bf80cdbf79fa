import { serve } from '../../site/server/index.ts';
import { runBrowserEvidence } from './browser-evidence.ts';
import { DIST, announce, buildSite, portSetting, runEvidence, runPlayerControls, runProof, stop } from './steps.ts';

const port = portSetting();
await runEvidence();
if (!(await buildSite())) stop('The site could not be built; the cause is above.');
try {
  const { url } = await serve({ port, dist: DIST });
  announce(`Serving at ${url}/ (Ctrl+C stops it)`);
} catch (error) {
  stop(
    `The site could not be served on port ${port}: ${(error as Error).message}\nChoose another with PORT=N npm start.`,
  );
}

// The slow evidence shows as "not run" until the site is built again with it.
for (const fillIn of [runProof, runPlayerControls, runBrowserEvidence]) {
  await fillIn();
  if (!(await buildSite())) console.error('The site could not be built again, so the last build is still served.');
}
announce('Done: reload the page to see all the evidence');
