// The site's pages, its manual and its code, from Pagefind's index.
import { FOREIGN } from '../lib/foreign.ts';
import { href } from '../lib/links.ts';
import { thingsNamed, type ThingNames } from '../things/named.ts';
import type { Hit } from './hit.ts';

interface PagefindRecord {
  url: string;
  excerpt: string;
  meta: { title?: string };
  sub_results: { title: string; url: string; excerpt: string; locations: number[] }[];
}

interface Pagefind {
  options(options: { baseUrl: string }): Promise<void>;
  search(term: string): Promise<{ results: { data(): Promise<PagefindRecord> }[] }>;
}

const KINDS: [path: string, kind: string][] = [
  ['/audits/', 'Audit'],
  ['/code/', 'Code'],
  ['/docs/', 'Manual'],
  ['/things/', 'A to Z'],
];

/** Only the text of an excerpt is kept, so nothing in a page can become markup here. */
function runsOf(excerpt: string): Hit['excerpt'] {
  const { body } = new DOMParser().parseFromString(excerpt, 'text/html');
  return [...body.childNodes].map((node) => ({ text: node.textContent ?? '', matched: node.nodeName === 'MARK' }));
}

function hitOf({ url, excerpt, meta, sub_results: sections }: PagefindRecord): Hit {
  const title = meta.title ?? url;
  const [best] = sections.toSorted((a, b) => b.locations.length - a.locations.length);
  return {
    kind: KINDS.find(([path]) => url.startsWith(href(path)))?.[1] ?? 'Page',
    title: best && best.title !== title ? `${title}: ${best.title}` : title,
    href: best?.url ?? url,
    excerpt: runsOf(best?.excerpt ?? excerpt),
  };
}

let names: ThingNames | undefined;

/** Pagefind ranks an audit that says "Fremen" often above the Fremen's own page, so names are matched here. */
async function thingHits(term: string): Promise<Hit[]> {
  if (FOREIGN) return [];
  names ??= (await (await fetch(href('/things.json'))).json()) as ThingNames;
  const excerpt = [{ text: 'Its rules, open questions and positions.', matched: false }];
  return thingsNamed(term, names).map(({ id, name }) => ({
    kind: 'A to Z',
    title: name,
    href: href(`/things/${id}/`),
    excerpt,
  }));
}

export async function findPages(term: string, limit: number): Promise<Hit[]> {
  const pagefind = (await import(/* @vite-ignore */ href('/pagefind/pagefind.js'))) as Pagefind;
  await pagefind.options({ baseUrl: href('/') });
  const [named, { results }] = await Promise.all([thingHits(term), pagefind.search(term)]);
  const found = await Promise.all(results.slice(0, limit).map(async (result) => hitOf(await result.data())));
  return [...named, ...found.filter((hit) => !named.some(({ href }) => hit.href.startsWith(href)))].slice(0, limit);
}
