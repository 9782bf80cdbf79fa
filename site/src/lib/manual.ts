import { getCollection } from 'astro:content';
import { CONTENTS } from '../../../tools/manual/contents.ts';
import { href } from './links.ts';

export interface ManualSection {
  title: string;
  pages: { title: string; address: string; covers: string }[];
}

/** The table of contents, with each page's title and address. */
export async function manualSections(): Promise<ManualSection[]> {
  const titles = new Map((await getCollection('docs')).map(({ id, data }) => [id, data.title]));
  return CONTENTS.map(({ title, pages }) => ({
    title,
    pages: Object.entries(pages).flatMap(([name, covers]) => {
      const title = titles.get(`docs/${name}`);
      return title ? [{ title, address: href(`/docs/${name}/`), covers: covers.replaceAll('`', '') }] : [];
    }),
  }));
}
