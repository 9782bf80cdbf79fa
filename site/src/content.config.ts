import { readFile } from 'node:fs/promises';
import { docsSchema } from '@astrojs/starlight/schema';
import { defineCollection, z, type SchemaContext } from 'astro:content';
import { glob, type Loader } from 'astro/loaders';
import { FOREIGN } from './lib/foreign.ts';

/** The manual is plain Markdown with no front matter, so a page's title is its first heading. */
function titledByHeading(loader: Loader): Loader {
  return {
    name: 'manual',
    load: (context) =>
      loader.load({
        ...context,
        parseData: async (entry) => {
          const text = entry.filePath ? await readFile(entry.filePath, 'utf8') : '';
          const title = /^# +(.+)$/m.exec(text)?.[1]?.replaceAll('`', '').trim();
          if (!title) throw new Error(`${entry.filePath ?? entry.id} must start with a "# Title" line.`);
          return context.parseData({ ...entry, data: { title, ...entry.data } });
        },
      }),
  };
}

/** Astro warns of an empty collection, and Starlight makes no page of a draft. */
const NO_MANUAL = [{ id: 'none', title: 'None', draft: true }];

export const collections = {
  docs: defineCollection({
    loader: FOREIGN
      ? () => NO_MANUAL
      : titledByHeading(
          glob({
            base: '../docs',
            pattern: '**/*.md',
            generateId: ({ entry }) => `docs/${entry.replace(/\.md$/, '')}`,
          }),
        ),
    // Made once here, or Starlight makes it again for every page of the site. No page has an image in its front matter.
    schema: docsSchema()({ image: () => z.never() } as unknown as SchemaContext),
  }),
  // Only the prose is read here. Front matter reaches the site through the report, which has checked it.
  audits: defineCollection({
    loader: glob({
      base: '../audits',
      pattern: '*/index.mdx',
      generateId: ({ entry }) => entry.split('/')[0] ?? entry,
    }),
  }),
};
