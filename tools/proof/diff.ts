import type { CodeChange } from '../report/types.ts';

const MOST_LINES = 6;

export interface Edit {
  start: number;
  end: number;
  text: string;
}

/** An edit as the whole lines before and after it, without their indent. */
export function describeEdit(file: string, source: string, { start, end, text }: Edit): CodeChange {
  const from = source.slice(0, start).lastIndexOf('\n') + 1;
  const to = `${source}\n`.indexOf('\n', end);
  const before = source.slice(from, to);
  const indent = new RegExp(`^ {0,${Math.max(0, before.search(/\S/))}}`);
  const linesOf = (code: string): string[] => {
    const lines = code.trim() === '' ? [] : code.split('\n').map((line) => line.replace(indent, ''));
    return lines.length > MOST_LINES ? [...lines.slice(0, MOST_LINES - 1), '…'] : lines;
  };
  return {
    file,
    line: source.slice(0, start).split('\n').length,
    before: linesOf(before),
    after: linesOf(source.slice(from, start) + text + source.slice(end, to)),
  };
}
