import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import MagicString from 'magic-string';
import type { Nodes } from 'mdast';
import { isElement, parseMdx, type Element } from '../catalog/mdx.ts';
import type { Project } from '../catalog/project.ts';
import { fold } from '../catalog/spelling.ts';
import type { Claim } from '../report/types.ts';
import { findUses, mayUseIds, type Span } from './uses.ts';

export interface Rewrite {
  file: string;
  text: string;
  lines: { line: number; before: string; after: string }[];
}

function findElement(node: Nodes, line: number, id: string, text: string): Element | undefined {
  if (isElement(node) && node.name === 'Claim' && node.position?.start.line === line) {
    const span = spanOfProp(node, 'id', text);
    if (span && text.slice(...span).match(/[a-z0-9-]+(\.[a-z0-9-]+)+/)?.[0] === id) return node;
  }
  const children: Nodes[] = 'children' in node ? node.children : [];
  return children.map((child) => findElement(child, line, id, text)).find(Boolean);
}

/** By line and column, since the parser's offsets are into a text whose line ends have been tidied. */
function spanOfProp({ attributes }: Element, name: string, text: string): Span | undefined {
  const position = attributes.find((each) => 'name' in each && fold(each.name) === name)?.position;
  if (!position) return undefined;
  const lineStarts = [0, ...[...text.matchAll(/\r\n?|\n/g)].map((end) => end.index + end[0].length)];
  const [start, end] = [position.start, position.end].map(({ line, column }) => lineStarts[line - 1] + column - 1);
  return [start, end];
}

function keepAsAlias(edited: MagicString, claim: Claim, to: string): void {
  const text = edited.original;
  const tree = parseMdx(claim.file, text, []);
  const element = tree && findElement(tree, claim.line, claim.id, text);
  const id = element && spanOfProp(element, 'id', text);
  if (!element || !id) throw new Error(`${claim.file} changed while it was being read.`);
  const aliases = [claim.id, ...claim.aliases.filter((alias) => alias !== to)];
  const prop = `aliases={[${aliases.map((alias) => `'${alias}'`).join(', ')}]}`;
  const written = spanOfProp(element, 'aliases', text);
  if (written) edited.overwrite(...written, prop);
  else edited.appendLeft(id[1], ` ${prop}`);
}

/** Only a list of aliases can change its number of lines, so each edit is reported from the lines that it covers. */
function changedLines(edited: MagicString): Rewrite['lines'] {
  const [before, after] = [edited.original, edited.toString()].map((text) => text.split(/\r?\n/));
  const lines: Rewrite['lines'] = [];
  let joined = 0;
  for (const [index, line] of after.entries()) {
    const old = before[index + joined];
    if (line === old) continue;
    const isList = line.includes('aliases={[') && !/aliases=\{.*\}/.test(old) && old.includes('aliases={');
    const extra = isList ? before.length - after.length : 0;
    const covered = before.slice(index + joined, index + joined + extra + 1).map((each) => each.trim());
    lines.push({ line: index + joined + 1, before: covered.join(' '), after: line.trim() });
    joined += extra;
  }
  return lines;
}

/** What each file would hold with the claim's id changed. It writes nothing. */
export function planRename({ root, files }: Project, claim: Claim, to: string): Rewrite[] {
  return files.filter(mayUseIds).flatMap((file) => {
    const raw = readFileSync(join(root, file), 'utf8');
    const mark = raw.startsWith('\uFEFF') ? '\uFEFF' : '';
    const text = raw.slice(mark.length);
    const uses = findUses(file, text, claim.id);
    if (uses.length === 0) return [];
    const edited = new MagicString(text);
    for (const span of uses)
      edited.update(...span, text.slice(...span).includes('\\') ? to.replaceAll('.', '\\.') : to);
    if (file === claim.file) keepAsAlias(edited, claim, to);
    return [{ file, text: mark + edited.toString(), lines: changedLines(edited) }];
  });
}
