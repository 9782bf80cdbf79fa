import { buildSite, runEvidence, runPlayerControls, runProof, stop } from './steps.ts';

await runEvidence();
await runProof();
await runPlayerControls();
if (!(await buildSite())) stop('The site could not be built; the cause is above.');
