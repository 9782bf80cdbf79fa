import { basename, dirname } from 'node:path';
import type { Root } from 'mdast';
import remarkSmartypants from 'remark-smartypants';
import { unified } from 'unified';
import type { SitePlan } from '../../tools/foreign-site/plan.ts';

interface Page {
  path?: string;
  data: { astro?: { frontmatter?: { kind?: unknown } } };
}

/** Curls quotes and joins hyphens into dashes, except in an imported audit, whose "--flag" must stay as written. */
export function remarkTypography(plan: SitePlan | undefined): (tree: Root, file: Page) => Promise<void> {
  const processor = unified().use(remarkSmartypants);
  const kinds = new Map(plan?.report.audits.map(({ slug, kind }) => [slug, kind]));
  return async (tree, { path = '', data }) => {
    const kind = kinds.get(basename(dirname(path))) ?? data.astro?.frontmatter?.kind;
    if (kind !== 'imported') await processor.run(tree);
  };
}
