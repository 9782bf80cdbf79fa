import { join } from 'node:path';
import { PACKAGE_ROOT, listFiles, relativePath } from '../files.ts';
import type { Parser } from '../parse-cache.ts';
import { addressOf } from './addresses.ts';
import type { ParsedAudit } from './audit.ts';
import type { Reader } from './reader.ts';

/** The ids of each page's headings, by its path on the site. Only a page that an audit links into is read. */
export type Manual = Map<string, string[]>;

const HEADINGS: Parser<string[]> = {
  name: 'manual',
  code: ['tools/catalog'],
  async load() {
    const { headingsOf } = await import('./outline.ts');
    return (_file, text) => headingsOf(text);
  },
};

/** This package's pages, and the project's own. */
export async function loadManual(root: string, reader: Reader, audits: readonly ParsedAudit[]): Promise<Manual> {
  const files = new Map<string, string>(
    [PACKAGE_ROOT, root].flatMap((owner) =>
      listFiles(join(owner, 'docs'))
        .filter((file) => file.endsWith('.md'))
        .map((file) => [`docs/${file.replace(/\.md$/, '')}`, join(owner, 'docs', file)] as const),
    ),
  );
  const addresses = audits.flatMap(({ slug, outline }) => outline?.links.map(({ url }) => addressOf(url, slug)) ?? []);
  const linked = [...files.keys()].filter((page) => addresses.some((each) => each?.path === page && each.fragment));
  const headings = await reader.parse(linked, HEADINGS, (page) =>
    reader.read(relativePath(root, files.get(page) ?? page)),
  );
  return new Map([...files.keys()].map((page) => [page, headings[linked.indexOf(page)] ?? []]));
}
