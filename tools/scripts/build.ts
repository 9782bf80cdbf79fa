import { buildSite, runEvidence, runProof, stop } from './steps.ts';

await runEvidence();
await runProof();
if (!(await buildSite())) stop('The site could not be built; the cause is above.');
