// In place of lib/navigation.ts.
import { defineRouteMiddleware, type StarlightRouteData } from '@astrojs/starlight/route-data';
import { auditHref, href } from '../lib/links.ts';
import { byTopic, inReadingOrder } from '../lib/topics.ts';
import { figure } from '../lib/words.ts';
import { PLAN } from './plan.ts';

type Entry = StarlightRouteData['sidebar'][number];

/** Were every page to list every audit, the site would grow as their square. */
const MOST_LISTED = 30;
const INTERIM_NOTICE = 'The tests and the proof are still running, so a status may yet change. Reload in a moment.';

const audits = inReadingOrder(PLAN.report.audits);
const places = new Map(audits.map(({ slug }, place) => [auditHref(slug), place]));

/** The sidebar lists the audits nearest to the page's own in reading order. */
export const onRequest = defineRouteMiddleware(({ locals: { starlightRoute: route }, url }) => {
  const here = decodeURI(url.pathname).replace(/\/?$/, '/');
  const link = (label: string, address: string): Extract<Entry, { type: 'link' }> => ({
    type: 'link',
    label,
    href: address,
    isCurrent: address === here,
    badge: undefined,
    attrs: {},
  });
  const first = Math.max(0, Math.min((places.get(here) ?? 0) - MOST_LISTED / 2, audits.length - MOST_LISTED));
  const topics = byTopic(audits.slice(first, first + MOST_LISTED)).map((topic): Entry => ({
    type: 'group',
    label: topic.name,
    entries: topic.audits.map(({ title, slug }) => link(title, auditHref(slug))),
    collapsed: false,
    badge: undefined,
  }));
  const isCut = audits.length > MOST_LISTED;
  route.sidebar = [
    link(isCut ? `All ${figure(audits.length)} audits` : 'All audits', href('/audits/')),
    link('What changed', href('/changes/')),
    link('Findings', href('/findings/')),
    ...topics,
    ...(isCut
      ? [{ ...link(`And ${figure(audits.length - MOST_LISTED)} more`, href('/audits/')), isCurrent: false }]
      : []),
  ];
  route.head.push({
    tag: 'link',
    attrs: { rel: 'alternate', type: 'application/atom+xml', title: 'What changed', href: href('/changes.xml') },
  });
  if (PLAN.interim) route.entry.data.banner = { content: INTERIM_NOTICE };
});
