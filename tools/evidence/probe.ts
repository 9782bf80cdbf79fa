import MagicString from 'magic-string';
import { ts } from 'ts-morph';
import { parseCode } from '../anchors/syntax.ts';
import { allBodiesOf, anchorsOf } from '../anchors/tags.ts';
import { anchorProbe, enter } from './hits.ts';

/** Where a function's body starts, and where it ends if it is an expression. */
export interface Span {
  start: number;
  end: number | null;
}

export function spanOf(body: ts.Node): Span {
  return ts.isBlock(body) ? { start: body.getStart() + 1, end: null } : { start: body.getStart(), end: body.end };
}

/** Makes each anchor's functions report being entered. No line moves. */
export function addProbes(file: string, text: string): MagicString {
  const probed = new MagicString(text);
  for (const { node, key } of anchorsOf(file, parseCode(file, text)))
    for (const body of allBodiesOf(node)) enter(probed, spanOf(body), anchorProbe(key));
  return probed;
}
