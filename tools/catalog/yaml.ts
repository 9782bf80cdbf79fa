import { LineCounter, isMap, isNode, isScalar, isSeq, parseDocument } from 'yaml';
import type { Problem } from '../report/types.ts';
import type { Path } from './validate.ts';

export interface YamlFile {
  data: unknown;
  /** The line of a key or item, or of the nearest thing around it that exists. */
  lineOf(path: Path): number;
}

const ADVICE: Record<string, string> = {
  DUPLICATE_KEY: 'Keep one of the two, or give it another name.',
  BLOCK_AS_IMPLICIT_KEY: 'Put quotes around text that holds ": ".',
  TAB_AS_INDENT: 'Indent with spaces.',
};
const GENERAL_ADVICE = 'Check the indentation and the brackets, and put quotes around text that holds ": " or " #".';

function offsetOf(root: unknown, path: Path): number {
  let node = root;
  let offset = isNode(root) ? (root.range?.[0] ?? 0) : 0;
  for (const key of path) {
    const pair = isMap(node)
      ? node.items.find((item) => isScalar(item.key) && String(item.key.value) === key)
      : undefined;
    const marker = isSeq(node) ? node.items[Number(key)] : pair?.key;
    if (!isNode(marker)) break;
    offset = marker.range?.[0] ?? offset;
    node = pair ? pair.value : marker;
  }
  return offset;
}

/** The parsed text, or undefined after adding to `problems`. `skipped` counts the lines of the file before `text`. */
export function parseYaml(file: string, text: string, problems: Problem[], skipped = 0): YamlFile | undefined {
  const lineCounter = new LineCounter();
  const document = parseDocument(text, { lineCounter, prettyErrors: false, merge: true, logLevel: 'error' });
  const lineAt = (offset: number): number => lineCounter.linePos(offset).line + skipped;
  const fail = (offset: number, reason: string, suggestion = GENERAL_ADVICE): undefined => {
    problems.push({
      file,
      line: lineAt(offset),
      code: 'syntax',
      message: `This is not valid YAML: ${reason}.`,
      suggestion,
    });
  };
  const [error] = document.errors;
  if (error) return fail(error.pos[0], error.message, ADVICE[error.code]);
  try {
    // The round trip turns an alias that holds itself into an error here, and not a crash later.
    const data: unknown = JSON.parse(JSON.stringify(document.toJS()));
    return { data, lineOf: (path) => lineAt(offsetOf(document.contents, path)) };
  } catch (thrown) {
    return fail(0, (thrown as Error).message.split('\n')[0], 'Check its anchors (&name) and aliases (*name).');
  }
}
