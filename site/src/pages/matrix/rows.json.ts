import { getReport } from '../../lib/report.ts';
import { rowOf } from '../../matrix/rows.ts';

export async function GET(): Promise<Response> {
  return Response.json((await getReport()).claims.map(rowOf));
}
