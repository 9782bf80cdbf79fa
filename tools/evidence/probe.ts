import MagicString from 'magic-string';
import { ts } from 'ts-morph';
import { locate } from '../anchors/scan.ts';
import { parseCode } from '../anchors/syntax.ts';
import { canAnchor, entrances, findTagged } from '../anchors/tags.ts';
import { HITS } from './hits.ts';
import { probeKey } from './results.ts';

/** Makes each anchor's functions report being entered. No line moves. */
export function addProbes(file: string, text: string): MagicString {
  const probed = new MagicString(text);
  for (const { node } of findTagged(parseCode(file, text))) {
    const hit = `globalThis.${HITS}?.add("${probeKey(locate(file, node))}")`;
    for (const body of canAnchor(node) ? entrances(node) : []) {
      if (ts.isBlock(body)) probed.appendLeft(body.getStart() + 1, `${hit};`);
      else probed.appendLeft(body.getStart(), `(${hit},`).appendLeft(body.end, ')');
    }
  }
  return probed;
}
