import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import MagicString from 'magic-string';
import type { Nodes } from 'mdast';
import { isElement, parseMdx, type Element } from '../catalog/mdx.ts';
import type { Project } from '../catalog/project.ts';
import { fold } from '../catalog/spelling.ts';
import { UsageError } from '../commands/options.ts';
import type { Claim } from '../report/types.ts';
import { requireFreeId, requireRenamable } from './requests.ts';
import { findUses, mayUseIds, type Span } from './uses.ts';

export interface Edit {
  span: Span;
  text: string;
}

export interface Rewrite {
  file: string;
  text: string;
  /** What turns the file into `text`. */
  edits: Edit[];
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

function keepAsAlias(text: string, claim: Claim, to: string): Edit {
  const tree = parseMdx(claim.file, text, []);
  const element = tree && findElement(tree, claim.line, claim.id, text);
  const id = element && spanOfProp(element, 'id', text);
  if (!element || !id) throw new Error(`${claim.file} changed while it was being read.`);
  const aliases = [claim.id, ...claim.aliases.filter((alias) => alias !== to)];
  const prop = `aliases={[${aliases.map((alias) => `'${alias}'`).join(', ')}]}`;
  const written = spanOfProp(element, 'aliases', text);
  return written ? { span: written, text: prop } : { span: [id[1], id[1]], text: ` ${prop}` };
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

/** What each file would hold with the claim's id changed. It writes nothing. `read` gives a file's exact text. */
export function planRename(
  project: Project,
  from: string,
  to: string,
  read = (file: string): string => readFileSync(join(project.root, file), 'utf8'),
): Rewrite[] {
  const claim = requireRenamable(from, project);
  if (to === from) throw new UsageError(`The claim's id is "${to}" already.`);
  requireFreeId(to, project, from);
  return project.files.filter(mayUseIds).flatMap((file) => {
    const raw = read(file);
    const mark = raw.startsWith('\uFEFF') ? 1 : 0;
    const text = raw.slice(mark);
    const found = findUses(file, text, from).map((span): Edit => ({
      span,
      text: text.slice(...span).includes('\\') ? to.replaceAll('.', '\\.') : to,
    }));
    if (found.length === 0) return [];
    if (file === claim.file) found.push(keepAsAlias(text, claim, to));
    const edits = found
      .map(({ span: [start, end], text }): Edit => ({ span: [start + mark, end + mark], text }))
      .sort((a, b) => a.span[0] - b.span[0]);
    const edited = new MagicString(raw);
    for (const { span, text } of edits) {
      if (span[0] === span[1]) edited.appendLeft(span[0], text);
      else edited.update(...span, text);
    }
    return [{ file, text: edited.toString(), edits, lines: changedLines(edited) }];
  });
}
