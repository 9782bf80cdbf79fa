import { buildSite, runEvidence, stop } from './steps.ts';

await runEvidence();
if (!(await buildSite())) stop('The site could not be built; the cause is above.');
