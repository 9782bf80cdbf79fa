// A document's headings as the page will have them: the dated ones as follow-ups, and each with an id of its own.
import Slugger from 'github-slugger';
import type { Heading, Root, RootContent } from 'mdast';
import { toString } from 'mdast-util-to-string';
import { propText } from '../authoring/drafts.ts';
import { AUDIT_SECTIONS } from '../catalog/ids.ts';
import { dateOfHeading } from './dates.ts';
import { changed, tag } from './markdown.ts';
import { hyphenated, takeName } from './names.ts';

export interface Sections {
  tree: Root;
  /** The id on the page of each heading, in the order written. */
  ids: string[];
}

const CLOSE = tag('</FollowUp>');

/** `since` is the audit's date, which no follow-up may come before. */
export function withSections(body: Root, since: string | null): Sections {
  const taken = new Set(AUDIT_SECTIONS);
  const ids: string[] = [];
  const slugger = new Slugger();
  let isOpen = false;

  const plain = (heading: Heading, text: string): RootContent => {
    const before = { ...slugger.occurrences };
    // Astro drops a last hyphen.
    const id = slugger.slug(text).replace(/-$/, '');
    const isFree = id !== '' && !taken.has(id);
    ids.push(takeName(id || 'section', taken));
    if (isFree) return heading;
    slugger.occurrences = before;
    const [open, close] = [tag(`<h${heading.depth} id="${ids.at(-1)}">`), tag(`</h${heading.depth}>`)];
    return { type: 'paragraph', children: [open, ...heading.children, close] };
  };

  const tree = changed(body, (node, _, parent) => {
    if (node.type !== 'heading') return node;
    const text = toString(node, { includeImageAlt: false });
    if (parent.type !== 'root' || node.depth > 2) return plain(node, text);
    const closing = isOpen ? [CLOSE] : [];
    // A follow-up's title is plain text, so it has no room for a link.
    const isText = node.children.every(({ type }) => ['text', 'inlineCode', 'strong', 'emphasis'].includes(type));
    const date = isText ? dateOfHeading(text) : null;
    isOpen = date !== null && date >= (since ?? '');
    if (!isOpen) return [...closing, plain(node, text)];
    const id = takeName(hyphenated(text, 'section'), taken);
    ids.push(id);
    const props = `id="${id}" date="${date}" title=${propText(text)} reason="A dated section of the original."`;
    return [...closing, tag(`<FollowUp ${props}>`)];
  });
  if (isOpen) tree.children.push(CLOSE);
  return { tree, ids };
}
