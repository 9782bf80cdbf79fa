// Where a link leads on the site. The site's build and `check` both ask here.
import { posix } from 'node:path';

const PAGES: [file: RegExp, page: string][] = [
  [/^docs\/(.+)\.md$/, '/docs/$1/'],
  [/^audits\/([^/]+)\/index\.mdx$/, '/audits/$1/'],
  [/^audits\/([^/]+)\/fixtures\/(.+)\.yaml$/, '/position/?fixture=$1/$2'],
  [/^audits\/sources\.yaml$/, '/sources/'],
];

export interface Address {
  /** Without its outer slashes, such as `audits/battle`. */
  path: string;
  query: URLSearchParams;
  fragment: string;
}

export function isExternal(url: string): boolean {
  return /^([a-z][a-z+.-]*:|\/\/)/i.test(url);
}

/** The page that shows a file of the project, if one does. */
export function pageOfFile(file: string): string | undefined {
  const match = PAGES.find(([pattern]) => pattern.test(file));
  return match && file.replace(...match);
}

export function decoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/** Of a link in the audit `slug`, or undefined if it leaves the site. */
export function addressOf(url: string, slug: string): Address | undefined {
  if (isExternal(url)) return undefined;
  const [target, ...fragment] = url.split('#');
  const folder = `audits/${slug}`;
  const page = target.startsWith('/') ? target : (pageOfFile(posix.join(folder, target)) ?? target);
  const [path, ...query] = page.split('?');
  return {
    path: decoded(posix.resolve('/', folder, path).slice(1)).replace(/(^|\/)index\.html$/, ''),
    query: new URLSearchParams(query.join('?')),
    fragment: decoded(fragment.join('#')),
  };
}

/** The file that an address names: as /code/FILE/, as a page of docs/, or by its relative path. */
export function fileOfPath(path: string, files: ReadonlySet<string>): string | undefined {
  return [path.replace(/^code\//, ''), `${path}.md`, path].find((file) => files.has(file));
}
