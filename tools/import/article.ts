// All of a page that follows from its Markdown file alone. Its links are settled later.
import { posix } from 'node:path';
import Slugger from 'github-slugger';
import type { Code, Definition, Heading, Nodes, Root, RootContent } from 'mdast';
import { toString } from 'mdast-util-to-string';
import { isMap, isScalar, parseDocument } from 'yaml';
import { parseWithinLimits } from '../catalog/mdx.ts';
import type { Problem } from '../report/types.ts';
import { dateOfHeading, dateOfName, dateOfOpening, dayOf } from './dates.ts';
import { changed, endsInWord, nodesIn, readMarkdown, words } from './markdown.ts';
import { withSections } from './sections.ts';
import { withShape } from './unmarked.ts';

export interface Article {
  front: { title: string; date: string | null; kind: 'imported'; topic: string; scope: string; summary: string };
  tree: Root;
  /** Each heading's id on GitHub, with its id on the page. The title's is empty. */
  headings: [string, string][];
}

const SUMMARY_LENGTH = 240;
const BLOCK_PARENTS = ['root', 'blockquote', 'listItem', 'footnoteDefinition'];

function oneLine(node: Nodes | string): string {
  return (typeof node === 'string' ? node : toString(node)).replace(/\s+/g, ' ').trim();
}

/** The site would move a comment that names a file out of the code and into a frame. */
function codeBlock(value: string, language?: string | null): Code {
  const lang = /^[\w+#-]+/.exec(language ?? '')?.[0];
  const namesFile = /^\s*(\/\/|#|<!--|\/\*).*[./]\w/m.test(value.split('\n', 4).join('\n'));
  return { type: 'code', value, lang: lang ?? (namesFile ? 'text' : null), meta: namesFile ? 'frame="none"' : null };
}

/** HTML becomes text, references become links, and signs that Markdown would swallow stay. */
function asText(tree: Root, text: string): Root {
  const definitions = new Map<string, Definition>();
  for (const node of nodesIn(tree))
    if (node.type === 'definition' && !definitions.has(node.identifier)) definitions.set(node.identifier, node);
  return changed(tree, (node, before, parent) => {
    const { position } = node;
    if (node.type === 'definition') return [];
    if (node.type === 'code') return codeBlock(node.value, node.lang);
    if (node.type === 'inlineCode') return { ...node, value: node.value.replaceAll('\n', ' ') };
    if (node.type === 'html') {
      if (!BLOCK_PARENTS.includes(parent.type)) return words(oneLine(node));
      if (node.value.includes('\n')) return codeBlock(node.value, 'html');
      return { type: 'paragraph', children: [words(node.value.trim())] };
    }
    if (node.type === 'linkReference' || node.type === 'imageReference') {
      const { url = '', title } = definitions.get(node.identifier) ?? {};
      return node.type === 'linkReference'
        ? { type: 'link', url, title, children: node.children, position }
        : { type: 'image', url, title, alt: node.alt, position };
    }
    // MDX has no heading of two lines.
    if (node.type === 'heading')
      return changed(node, (inner) => {
        if (inner.type === 'break') return words(' ');
        return inner.type === 'text' ? words(inner.value.replaceAll('\n', ' ')) : inner;
      });
    if ((node.type === 'emphasis' || node.type === 'delete') && endsInWord(before) && before?.type === 'text') {
      const start = position?.start.offset ?? 0;
      const mark = text[start];
      if (mark !== '_' && text[start + 1] !== mark) return [words(mark), ...node.children, words(mark)];
    }
    return node;
  });
}

/** Takes the keys that a page has too, and leaves the others to be shown as they were written. */
function frontMatterOf(yaml: string): { given: Partial<Article['front']>; rest: RootContent[] } {
  const document = parseDocument(yaml, { schema: 'failsafe' });
  const given: Record<string, string> = {};
  let rest = yaml;
  const isRead = document.errors.length === 0 && isMap(document.contents) && !document.contents.flow;
  for (const { key, value } of isRead && isMap(document.contents) ? document.contents.items.toReversed() : []) {
    if (!isScalar(key) || !isScalar(value)) continue;
    const name = String(key.value).toLowerCase().replace('description', 'summary');
    const read = name === 'date' ? dayOf(String(value.value)) : oneLine(String(value.value));
    if (!read || name in given || !['title', 'date', 'topic', 'scope', 'summary'].includes(name)) continue;
    given[name] = read;
    rest = rest.slice(0, key.range[0]) + rest.slice(value.range[1]).replace(/^ *\n/, '');
  }
  return { given, rest: rest.trim() ? [codeBlock(rest.trim(), 'yaml')] : [] };
}

/** The document's own opening, cut at a sentence if there is one. */
function summaryOf(blocks: readonly RootContent[]): string | undefined {
  const paragraphs = blocks.filter(({ type }) => type === 'paragraph').slice(0, 3);
  const texts = paragraphs.map((node) => oneLine(node));
  const text = texts.find((each) => each.length > 40) ?? texts.find(Boolean);
  if (!text || text.length <= SUMMARY_LENGTH) return text;
  const start = text.slice(0, SUMMARY_LENGTH);
  return /^.{40,}[.!?](?= )/.exec(start)?.[0] ?? `${start.replace(/ \S*$|[\uD800-\uDBFF]$/, '')} …`;
}

function openingDate(blocks: readonly RootContent[]): string | null {
  const end = blocks.findIndex((node, index) => index > 0 && node.type === 'heading');
  const opening = blocks.slice(0, end < 0 ? undefined : end).slice(0, 4);
  // Under a first heading that is a section's, a date is that section's.
  if (opening[0]?.type === 'heading' && opening[0].depth > 1) return null;
  const paragraphs = opening.flatMap((block) => [...nodesIn(block)].filter(({ type }) => type === 'paragraph'));
  const spaced = (node: Nodes): string =>
    node.type === 'break' ? '\n' : 'children' in node ? node.children.map(spaced).join('') : toString(node);
  // A wrapped line may start with any date, so only a labelled line stands by itself.
  const texts = paragraphs.map((node) => spaced(node).replace(/\n(?![\w ]+:)/g, ' '));
  return texts.map(dateOfOpening).find(Boolean) ?? null;
}

function headingsIn(tree: Root): Heading[] {
  return [...nodesIn(tree)].filter((node) => node.type === 'heading');
}

/** The article, or why the text cannot be one. `source` is the file's path from the project's root. */
export function articleOf(source: string, text: string): Article | Problem {
  const problems: Problem[] = [];
  const parsed = parseWithinLimits(source, text, problems, readMarkdown);
  if (!parsed) return problems[0];
  const [first, ...others] = parsed.children;
  const { given, rest } = frontMatterOf(first?.type === 'yaml' ? first.value : '');
  const written: Root = { type: 'root', children: withShape(first?.type === 'yaml' ? others : parsed.children) };
  const slugger = new Slugger();
  const fragments = headingsIn(written).map((heading) =>
    slugger.slug(toString(heading, { includeHtml: false, includeImageAlt: false })),
  );

  const blocks = asText(written, text).children;
  const named = blocks.find((node) => node.type === 'heading' && node.depth === 1);
  const { name, base } = posix.parse(source);
  const title = given.title ?? ((named && oneLine(named)) || oneLine(name) || base);
  const date = given.date ?? dateOfHeading(title) ?? openingDate(blocks) ?? dateOfName(name);
  // The site prints the title, and has no other heading of its rank.
  const hasTitle = named !== undefined && named === blocks[0] && oneLine(named) === title;
  const body: Root = { type: 'root', children: [...rest, ...blocks.slice(hasTitle ? 1 : 0)] };
  const headings = headingsIn(body);
  const tops = headings.filter(({ depth }) => depth === 1);
  for (const heading of tops.length === 1 && tops[0] === named ? tops : tops.length > 0 ? headings : [])
    heading.depth = Math.min(heading.depth + 1, 6) as Heading['depth'];
  const { tree, ids } = withSections(body, date);
  if (hasTitle) ids.unshift('');

  const front: Article['front'] = {
    title,
    date,
    kind: 'imported',
    topic: given.topic ?? 'Imported',
    scope: given.scope ?? `That of ${source.startsWith('../') ? base : source}, from which it was imported.`,
    summary: given.summary ?? summaryOf(blocks) ?? title,
  };
  return { front, tree, headings: fragments.map((fragment, index) => [fragment, ids[index]]) };
}
