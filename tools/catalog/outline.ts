// The links in a page, and the ids on it that a link can lead to.
import Slugger from 'github-slugger';
import type { Nodes, Root } from 'mdast';
import remarkGfm from 'remark-gfm';
import remarkParse from 'remark-parse';
import { unified } from 'unified';
import { isElement, lineOfNode, textOfProp } from './mdx.ts';
import { SPELLINGS } from './spelling.ts';

export interface Link {
  url: string;
  /** Where its address is written. */
  line: number;
  /** The id of the claim that it stands in. */
  claim: string | null;
}

export interface Target {
  id: string;
  line: number;
  what: 'heading' | 'follow-up' | 'finding' | 'comparison' | 'element';
}

/** The ids of claims are not among the targets. */
export interface Outline {
  links: Link[];
  targets: Target[];
}

function* nodesIn(node: Nodes, claim: string | null = null): Generator<[node: Nodes, claim: string | null]> {
  yield [node, claim];
  const own = isElement(node) && node.name === 'Claim' ? textOfProp(node, 'id') : undefined;
  for (const child of 'children' in node ? node.children : []) yield* nodesIn(child, own ? SPELLINGS.id(own) : claim);
}

/** As the site prints it, where two hyphens become a dash unless the audit is imported. */
function headingText(node: Nodes, isImported: boolean): string {
  if (node.type === 'text') return isImported ? node.value : node.value.replace(/(?<!-)--(?!-)/g, '—');
  if (node.type === 'inlineCode') return node.value;
  return 'children' in node ? node.children.map((child) => headingText(child, isImported)).join('') : '';
}

function targetOf(node: Nodes, slugger: Slugger, isImported: boolean): Omit<Target, 'line'> | undefined {
  // Astro drops a last hyphen.
  if (node.type === 'heading')
    return { what: 'heading', id: slugger.slug(headingText(node, isImported)).replace(/-$/, '') };
  if (!isElement(node) || node.name === 'Claim' || node.name === 'Reading') return undefined;
  const id = textOfProp(node, node.name === 'Compare' ? 'ruling' : 'id');
  if (!id) return undefined;
  if (node.name === 'Compare') return { what: 'comparison', id: `compare-${SPELLINGS.name(id)}` };
  if (node.name === 'FollowUp') return { what: 'follow-up', id: SPELLINGS.id(id) };
  return node.name === 'Finding' ? { what: 'finding', id: SPELLINGS.id(id) } : { what: 'element', id };
}

export function outlineOf(tree: Root, isImported = false): Outline {
  const nodes = [...nodesIn(tree)];
  // Of two definitions with one name, the first counts.
  const definitions = new Map(
    nodes.flatMap(([node]) => (node.type === 'definition' ? [[node.identifier, node] as const] : [])).toReversed(),
  );
  const links = nodes.flatMap(([node, claim]) => {
    const written = node.type === 'linkReference' ? (definitions.get(node.identifier) ?? node) : node;
    const isLink = node.type === 'link' || node.type === 'linkReference';
    const url =
      isLink && 'url' in written ? written.url : isElement(node) && node.name === 'a' && textOfProp(node, 'href');
    return url ? [{ url, line: lineOfNode(written), claim }] : [];
  });
  // The site prints a page's title itself, and drops a first heading of that rank.
  const first = tree.children.find(({ type }) => type !== 'yaml');
  const title = first?.type === 'heading' && first.depth === 1 ? first : undefined;
  const slugger = new Slugger();
  const targets = nodes.flatMap(([node]) => {
    const target = node === title ? undefined : targetOf(node, slugger, isImported);
    return target?.id ? [{ ...target, line: lineOfNode(node) }] : [];
  });
  return { links, targets };
}

/** The ids of the headings of a page of the manual, which is plain Markdown. */
export function headingsOf(text: string): string[] {
  return outlineOf(unified().use(remarkParse).use(remarkGfm).parse(text)).targets.map(({ id }) => id);
}
