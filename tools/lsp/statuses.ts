import { buildReport } from '../report/build.ts';

/** By the id of a claim or of a fixture. Only a fixture's has a slash. */
export type Statuses = Map<string, { status: string; reason?: string }>;

/** What `report` says of the saved files. */
export async function readStatuses(root: string): Promise<Statuses> {
  const { claims, fixtures } = await buildReport(root);
  const statuses: Statuses = new Map(claims.map(({ id, status, reason }) => [id, { status, reason }]));
  for (const { id, outcome, runs } of fixtures)
    statuses.set(id, { status: outcome, reason: runs.find(({ failure }) => failure)?.failure?.message });
  return statuses;
}
