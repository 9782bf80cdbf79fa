import { defineRouteMiddleware, type StarlightRouteData } from '@astrojs/starlight/route-data';
import { getCollection } from 'astro:content';
import { auditHref, href } from './links.ts';
import { getReport } from './report.ts';
import { byTopic } from './topics.ts';

type Entry = StarlightRouteData['sidebar'][number];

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
  const manual = (await getCollection('docs'))
    .sort((a, b) => a.data.title.localeCompare(b.data.title, 'en'))
    .map(({ id, data }) => link(data.title, href(`/${id}/`)));

  locals.starlightRoute.sidebar = url.pathname.startsWith(href('/docs'))
    ? [group('Manual', manual)]
    : [link('All audits', href('/audits/')), ...topics];
});
