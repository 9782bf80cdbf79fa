import { changesOf } from '../../../tools/report/changes.ts';
import { feedOf } from '../changes/feed.ts';
import { getReport, SITE_TITLE } from '../lib/report.ts';

export async function GET(): Promise<Response> {
  return new Response(feedOf(changesOf(await getReport()), SITE_TITLE), {
    headers: { 'Content-Type': 'application/atom+xml' },
  });
}
