import { ts } from 'ts-morph';
import { locate } from '../anchors/scan.ts';
import { lineAt, parseCode, walk } from '../anchors/syntax.ts';
import { canAnchor, bodiesOf, findTagged } from '../anchors/tags.ts';
import type { Anchor } from '../report/types.ts';

export type Uncovered = Pick<Anchor, 'file' | 'line' | 'endLine' | 'symbol'>;

/** The outermost declarations that hold a function, and neither are, hold nor lie in an anchor. */
export function findUncovered(file: string, text: string): Uncovered[] {
  const source = parseCode(file, text);
  const anchors = findTagged(source).map(({ node }) => node);
  const found: Uncovered[] = [];
  walk(source, (node) => {
    if (anchors.includes(node)) return false;
    const holdsAnchor = anchors.some(({ pos, end }) => node.pos <= pos && end <= node.end);
    if (holdsAnchor || ts.isSourceFile(node) || !canAnchor(node)) return true;
    if (bodiesOf(node).length > 0) found.push({ ...locate(file, node), endLine: lineAt(source, node.end) });
    return false;
  });
  return found;
}
