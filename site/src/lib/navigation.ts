import { defineRouteMiddleware, type StarlightRouteData } from '@astrojs/starlight/route-data';
import { THING_KINDS } from '../../../tools/report/vocabulary.ts';
import { tellProgress } from '../../integrations/progress.ts';
import { auditHref, href } from './links.ts';
import { manualSections } from './manual.ts';
import { getReport } from './report.ts';
import { byTopic } from './topics.ts';

type Entry = StarlightRouteData['sidebar'][number];

/** It stays true if the server is stopped and this build is served later. */
const INTERIM_NOTICE =
  'This site was built before all its evidence had run, so some shows as not run or stale. ' +
  'While <code>npm start</code> is running, it runs the rest: reload in a few minutes.';
/** The manual shows no evidence, and the table needs the whole window. */
const WITHOUT_NOTICE = ['/docs/', '/play/', '/room/', '/sandbox/', '/position/'];

function group(label: string, entries: Entry[]): Entry {
  return { type: 'group', label, entries, collapsed: false, badge: undefined };
}

/** Builds the sidebar from the report, so that a new audit needs no change to the configuration. */
export const onRequest = defineRouteMiddleware(async ({ locals, url }) => {
  const link = (label: string, address: string): Entry => ({
    type: 'link',
    label,
    href: address,
    isCurrent: address === url.pathname.replace(/\/?$/, '/'),
    badge: undefined,
    attrs: {},
  });
  const topics = byTopic((await getReport()).audits).map(({ name, audits }) =>
    group(
      name,
      audits.map(({ title, slug }) => link(title, auditHref(slug))),
    ),
  );
  const manual = async (): Promise<Entry[]> =>
    (await manualSections()).map(({ title, pages }) =>
      group(
        title,
        pages.map((page) => link(page.title, page.address)),
      ),
    );

  const kinds = THING_KINDS.map(({ id, label }) => link(label, href(`/things/#${id}`)));
  const isIn = (path: string): boolean => url.pathname.startsWith(href(path));

  if (isIn('/docs')) locals.starlightRoute.sidebar = await manual();
  else if (isIn('/things')) locals.starlightRoute.sidebar = [group('A to Z', kinds)];
  else
    locals.starlightRoute.sidebar = [
      link('All audits', href('/audits/')),
      link('The sheet for one table', href('/sheet/')),
      link('What changed', href('/changes/')),
      link('Findings', href('/findings/')),
      ...topics,
    ];
  locals.starlightRoute.head.push({
    tag: 'link',
    attrs: { rel: 'alternate', type: 'application/atom+xml', title: 'What changed', href: href('/changes.xml') },
  });
  if (process.env.DUNE_AUDIT_INTERIM && !WITHOUT_NOTICE.some((path) => url.pathname.startsWith(href(path))))
    locals.starlightRoute.entry.data.banner = { content: INTERIM_NOTICE };
  tellProgress('page');
});
