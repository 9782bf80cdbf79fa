// Text that was copied from a rendered page has lost its marks. This gives it back its shape, and changes no word.
import type { Paragraph, PhrasingContent, RootContent, Table } from 'mdast';
import { toString } from 'mdast-util-to-string';
import { words } from './markdown.ts';

function split(nodes: readonly PhrasingContent[], separator: RegExp): PhrasingContent[][] {
  const parts: PhrasingContent[][] = [[]];
  for (const node of nodes)
    for (const [index, piece] of (node.type === 'text' ? node.value.split(separator).map(words) : [node]).entries()) {
      if (index > 0) parts.push([]);
      parts[parts.length - 1].push(piece);
    }
  return parts;
}

function tableOf({ children, position }: Paragraph): Table | undefined {
  const rows = split(children, /\n/).map((line) => split(line, /\t/));
  if (rows.length < 2 || rows[0].length < 2 || rows.some((row) => row.length !== rows[0].length)) return undefined;
  return {
    type: 'table',
    children: rows.map((row) => ({
      type: 'tableRow',
      children: row.map((cell) => ({ type: 'tableCell', children: cell, position })),
    })),
  };
}

function looksLikeHeading(node: RootContent | undefined): node is Paragraph {
  return (
    node?.type === 'paragraph' &&
    node.children.every(({ type }) => type === 'text') &&
    /^[\p{Lu}\d][^\n\t]{0,110}[\p{L}\d)]$/u.test(toString(node))
  );
}

/** A document that has a heading, or no line like a title at its top, is left as it is. */
export function withShape(blocks: RootContent[]): RootContent[] {
  if (blocks.some(({ type }) => type === 'heading') || !looksLikeHeading(blocks[0])) return blocks;
  return blocks.map((block, index): RootContent => {
    if (block.type !== 'paragraph') return block;
    const { children } = block;
    if (index < blocks.length - 1 && looksLikeHeading(block))
      return { type: 'heading', depth: index === 0 ? 1 : 2, children };
    const lines = split(children, /\n(?=•)/).flatMap((line): PhrasingContent[] => [{ type: 'break' }, ...line]);
    return { ...block, ...(tableOf(block) ?? { children: lines.slice(1) }) } as RootContent;
  });
}
