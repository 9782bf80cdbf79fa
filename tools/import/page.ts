// Writes an article as a page, with its links mended and its mentions linked.
import type { Link, PhrasingContent, Root, RootContent } from 'mdast';
import { isExternal } from '../catalog/addresses.ts';
import type { Article } from './article.ts';
import { changed, endsInWord, tag, words, writeMdx } from './markdown.ts';
import { mentionInCode, mentionsInProse, type Kind } from './mentions.ts';

/** Where a name leads. With both parts, it leads near: to the page, say, but not to the heading. */
export interface Answer {
  url?: string;
  fault?: string;
}

/** A name that a document uses, at the first line that uses it. */
export interface Reference extends Answer {
  kind: Kind;
  target: string;
  line: number;
}

export interface Draft {
  page: string;
  references: Reference[];
}

type LookUp = (kind: Kind, target: string, line: number) => string | undefined;

const TAGS = { emphasis: 'em', strong: 'strong', delete: 'del' };
/** Addresses that run, that lie on one machine, or that are a file and a line. */
const NOT_A_SITE = /^(javascript:|vbscript:|data:(?!image\/)|file:|[a-z]:[\\/]|[^/:]+\.\w+:)/i;

function link(url: string, child: PhrasingContent): Link {
  return { type: 'link', url, children: [child] };
}

function linkedProse(text: string, line: number, lookUp: LookUp): PhrasingContent[] {
  const nodes: PhrasingContent[] = [];
  let done = 0;
  for (const { kind, target, start, end } of mentionsInProse(text)) {
    const url = lookUp(kind, target, line + text.slice(0, start).split('\n').length - 1);
    if (!url) continue;
    if (start > done) nodes.push(words(text.slice(done, start)));
    nodes.push(link(url, words(target)));
    done = end;
  }
  return done < text.length ? [...nodes, words(text.slice(done))] : nodes;
}

function withLinks(tree: Root, lookUp: LookUp): Root {
  let line = 1;
  const lineOf = (node: RootContent): number => (line = node.position?.start.line ?? line);
  const mentioned = changed(
    tree,
    (node, _, parent) => {
      line = node.position?.start.line ?? parent.position?.start.line ?? line;
      if (node.type === 'text') return linkedProse(node.value, line, lookUp);
      if (node.type !== 'inlineCode') return node;
      const found = mentionInCode(node.value);
      const url = found && lookUp(found.kind, found.target, line);
      return url ? link(url, node) : node;
    },
    ({ type }) => type === 'link' || type === 'heading',
  );
  return changed(mentioned, (node) => {
    if ((node.type !== 'link' && node.type !== 'image') || !node.position) return node;
    if (isExternal(node.url) && !NOT_A_SITE.test(node.url)) return node;
    const url = lookUp(node.type, node.url, lineOf(node));
    if (url) return { ...node, url };
    return node.type === 'link' ? node.children : words(node.alt || node.url);
  });
}

/** Joins neighbouring texts, since a sign is escaped by what stands around it, and keeps marks out of words. */
function tidied(tree: Root): Root {
  return changed(tree, (node, before) => {
    if (node.type === 'text' && before?.type === 'text') {
      before.value += node.value;
      return [];
    }
    if (node.type === 'text') return words(node.value);
    if (node.type !== 'emphasis' && node.type !== 'strong' && node.type !== 'delete') return node;
    if (node.children.length === 0) return [];
    return endsInWord(before) ? [tag(`<${TAGS[node.type]}>`), ...node.children, tag(`</${TAGS[node.type]}>`)] : node;
  });
}

export function draftOf({ front, tree }: Article, resolve: (kind: Kind, target: string) => Answer): Draft {
  const references = new Map<string, Reference>();
  const linked = withLinks(tree, (kind, target, line) => {
    const key = `${kind} ${target}`;
    if (!references.has(key)) references.set(key, { kind, target, line, ...resolve(kind, target) });
    return references.get(key)?.url;
  });
  const lines = Object.entries(front).map(
    ([key, value]) => `${key}: ${key === 'date' || key === 'kind' ? value : JSON.stringify(value)}\n`,
  );
  return {
    page: `---\n${lines.join('')}---\n\n${writeMdx(tidied(linked))}`,
    references: [...references.values()].sort((a, b) => a.line - b.line),
  };
}
