import { claimLinks } from '../lib/claim-links.ts';
import { getReport } from '../lib/report.ts';

export async function GET(): Promise<Response> {
  return Response.json(claimLinks(await getReport()));
}
