// Puts a <Claim> around a paragraph of an audit, and changes none of its words.
import type { Nodes, Paragraph } from 'mdast';
import { toString } from 'mdast-util-to-string';
import { parseAudit } from '../catalog/audit.ts';
import { isElement, lineOfNode, parseMdx } from '../catalog/mdx.ts';
import { UsageError } from '../commands/options.ts';
import type { Claim, Problem } from '../report/types.ts';
import { propText } from './drafts.ts';
import { requireNone } from './requests.ts';

export interface ClaimRequest extends Pick<Claim, 'id' | 'basis'> {
  sources: string[];
}

interface Found {
  paragraph: Paragraph;
  isClaimed: boolean;
}

function paragraphsIn(node: Nodes, isClaimed = false): Found[] {
  if (node.type === 'paragraph') {
    const holdsClaim = node.children.some((child) => isElement(child) && child.name === 'Claim');
    return [{ paragraph: node, isClaimed: isClaimed || holdsClaim }];
  }
  const within = isClaimed || (isElement(node) && node.name === 'Claim');
  return 'children' in node ? node.children.flatMap((child) => paragraphsIn(child, within)) : [];
}

/** Words may be copied from the page, from its file or from the original. */
function folded(text: string): string {
  const plain = text.replace(/[‘’]/g, "'").replace(/[“”]/g, '"');
  return plain
    .replace(/[*_`\\]/g, '')
    .replace(/\s+/g, ' ')
    .trim()
    .toLowerCase();
}

function choose(file: string, tree: Nodes, wanted: string): Paragraph {
  const line = /^\d+$/.test(wanted) ? Number(wanted) : undefined;
  const matches = paragraphsIn(tree).filter(({ paragraph }) =>
    line === undefined
      ? folded(toString(paragraph)).includes(folded(wanted))
      : lineOfNode(paragraph) <= line && line <= (paragraph.position?.end.line ?? 0),
  );
  const free = matches.filter(({ isClaimed }) => !isClaimed).map(({ paragraph }) => paragraph);
  if (free.length === 1) return free[0];
  if (free.length > 1) {
    const lines = free.map((each) => `\n  ${lineOfNode(each)}: ${toString(each).replace(/\s+/g, ' ').slice(0, 80)}`);
    throw new UsageError(`${free.length} paragraphs of ${file} fit. Give more words, or a line:${lines.join('')}`);
  }
  if (matches.length > 0)
    throw new UsageError(`The paragraph at ${file}:${lineOfNode(matches[0].paragraph)} is in a claim already.`);
  throw new UsageError(
    `No paragraph of ${file} ${line === undefined ? `has the words "${wanted}"` : `is at line ${line}`}.`,
  );
}

/** `wanted` is a line of the paragraph, or some of its words. */
export function planClaim(
  file: string,
  written: string,
  wanted: string,
  { id, basis, sources }: ClaimRequest,
): { text: string; claim: Claim } {
  if (folded(wanted) === '') throw new UsageError('Give some words of the paragraph, or its line.');
  const problems: Problem[] = [];
  const tree = parseMdx(file, written, problems);
  if (!tree) requireNone(problems, `${file} cannot be read.`);
  const { start, end } = choose(file, tree as Nodes, wanted).position as NonNullable<Paragraph['position']>;

  const lines = written.split(/\r\n?|\n/);
  const [first, ...others] = lines.slice(start.line - 1, end.line);
  // In a list or a quotation, the tags stand behind its marks.
  const lead = first.slice(0, start.column - 1);
  const margin = lead.replace(/[^>\t]/g, ' ');
  const body = [first.slice(lead.length), ...others.map((line) => line.replace(/^[>\s]*/, ''))];
  const props = `id="${id}" basis="${basis}"${sources.length > 0 ? ` sources=${propText(sources)}` : ''}`;
  const wrapped = [`${lead}<Claim ${props}>`, ...body.map((line) => `${margin}  ${line}`), `${margin}</Claim>`];
  lines.splice(start.line - 1, body.length, ...wrapped);
  const text = lines.join(/\r\n?|\n/.exec(written)?.[0] ?? '\n');

  const [before, after] = [written, text].map((each) => parseAudit(file, each));
  const added = after.problems.filter(({ message }) => !before.problems.some((old) => old.message === message));
  requireNone(added, 'The claim would not pass "check", so nothing was changed.');
  const claim = after.claims.find((each) => each.id === id);
  if (!claim) throw new UsageError(`The paragraph at ${file}:${start.line} cannot be a claim where it stands.`);
  return { text, claim };
}
