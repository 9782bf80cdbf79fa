import { dirname, relative, resolve, sep } from 'node:path';
import type { Root } from 'mdast';
import { visit } from 'unist-util-visit';

interface Options {
  base: string;
  projectRoot: string;
}

const PAGES: [file: RegExp, page: string][] = [
  [/^docs\/(.+)\.md$/, '/docs/$1/'],
  [/^audits\/([^/]+)\/index\.mdx$/, '/audits/$1/'],
  [/^audits\/([^/]+)\/fixtures\/(.+)\.yaml$/, '/position/?fixture=$1/$2'],
  [/^audits\/sources\.yaml$/, '/sources/'],
];

/** Where a link written in `file` leads on the site, or null for a file of the repository that has no page. */
export function siteLink(url: string, file: string, { base, projectRoot }: Options): string | null {
  if (/^([a-z][a-z+.-]*:|\/\/|#)/i.test(url)) return url;
  const prefix = base.replace(/^\/*/, '/').replace(/\/$/, '');
  if (url.startsWith('/')) return prefix + url;

  const [path = '', fragment] = url.split('#');
  const target = relative(projectRoot, resolve(dirname(file), path)).replaceAll(sep, '/');
  const match = PAGES.find(([pattern]) => pattern.test(target));
  if (match) return prefix + target.replace(...match) + (fragment ? `#${fragment}` : '');
  // An audit's folder and its page have the same neighbours, so `../other/` already works.
  return file.endsWith('.mdx') ? url : null;
}

/** Lets Markdown that was written for the repository read well on the site. */
export function remarkManual(options: Options): (tree: Root, file: { path?: string }) => void {
  return (tree, { path }) => {
    if (!path) return;
    const [first] = tree.children;
    // The layout prints the title.
    if (first?.type === 'heading' && first.depth === 1) tree.children.shift();

    visit(tree, 'link', (link, index, parent) => {
      const url = siteLink(link.url, path, options);
      if (url !== null) link.url = url;
      else if (parent && index !== undefined) parent.children.splice(index, 1, ...link.children);
    });
  };
}
