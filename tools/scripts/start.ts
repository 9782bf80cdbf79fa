import { serve } from '../../site/server/index.ts';
import { DIST, announce, buildSite, portSetting, runEvidence, stop } from './steps.ts';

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
