import type { Nodes, Parents } from 'mdast';
import type { Problem } from '../report/types.ts';

/** Blocks that a wrapped line can start by accident. */
export const BLOCKS: Partial<Record<Nodes['type'], string>> = {
  blockquote: 'a quotation',
  list: 'a list',
  heading: 'a heading',
  thematicBreak: 'a rule',
};

export const WORD = /[\p{L}\p{N})]/u;

type Slip = Pick<Problem, 'line' | 'message' | 'suggestion'>;

/** As in "2*3 or 4*5", whose two stars are read as emphasis, and vanish. */
function markInWord({ type, position }: Nodes, text: string): Slip | undefined {
  if ((type !== 'emphasis' && type !== 'strong' && type !== 'delete') || !position) return undefined;
  const [start = 0, end = 0] = [position.start.offset, position.end.offset];
  if (!WORD.test(text.charAt(start - 1))) return undefined;
  const mark = text[start];
  return {
    line: position.start.line,
    message: `The "${mark}" marks in "${text
      .slice(start - 1, end + 1)
      .split('\n')[0]
      .slice(0, 60)}" are read as formatting, and would vanish.`,
    suggestion: `Write \\${mark} for the sign itself.`,
  };
}

function brokenSentence(node: Nodes, before: Nodes | undefined, text: string): Slip | undefined {
  const block = BLOCKS[node.type];
  if (!block || !node.position || before?.type !== 'paragraph' || !before.position) return undefined;
  const { line, offset = 0 } = node.position.start;
  const { line: lastLine, offset: end = 0 } = before.position.end;
  if (line > lastLine + 1 || /[.:!?]["”)*_]*$/.test(text.slice(Math.max(0, end - 5), end))) return undefined;
  const mark = text
    .slice(offset, offset + 12)
    .trim()
    .split(/\s/)[0];
  return {
    line,
    message: `This line goes on with a sentence, but its "${mark}" starts ${block}, and would vanish.`,
    suggestion: `Move "${mark}" to the end of the line above. If ${block} is meant, leave an empty line before it.`,
  };
}

/** Characters that the author meant as text, and that Markdown would take for formatting. */
export function markupSlips(parent: Parents, text: string): Slip[] {
  return parent.children.flatMap((node: Nodes, index) => [
    ...[markInWord(node, text) ?? brokenSentence(node, parent.children[index - 1], text) ?? []].flat(),
    ...('children' in node ? markupSlips(node, text) : []),
  ]);
}
