// What in prose or in backticks looks like the name of a file or of a symbol.
import { CODE_EXTENSIONS } from '../catalog/code-files.ts';

export type Kind = 'link' | 'image' | 'file' | 'symbol';

export interface Found {
  kind: Kind;
  /** What is to be looked up. */
  target: string;
  start: number;
  end: number;
}

const NAME = '[A-Za-z_$][\\w$]*';
const PATH = `[\\p{L}\\d_@./[\\]-]*[\\p{L}\\d_\\]]\\.(?:markdown|mdx?|${CODE_EXTENSIONS.join('|')})(?![\\w-]|\\.\\w)`;
const PLACE = `(?::\\d+(?:[-–:]\\d+)?|::?${NAME}(?:\\.${NAME})?|#[\\w$-]+)?`;

const IN_PROSE = new RegExp(
  `(?<![\\p{L}\\d_@$./\\\\-])(?:(?!\\[)(${PATH}${PLACE})|((?:${NAME}\\.)?${NAME}(?=\\(\\))|[a-z][a-z\\d]+[A-Z]\\w*(?![\\w/-]|\\.\\w)))`,
  'gu',
);
/** Every mention in prose has one of these, and they are far quicker to look for. */
const HINT = /\.[a-z]|\(\)|[a-z\d][A-Z]/;
const FILE_SPAN = new RegExp(`^(${PATH}${PLACE})(?: (${NAME})(?:\\(.*\\))?)?$`, 'u');
const SPACED_FILE_SPAN = /^[^\s/]+\/[^/].*\.md$/;
const SYMBOL_SPAN = new RegExp(`^(${NAME}(?:[.#]${NAME})?)(?:\\(.*\\))?$`);
const KEYWORD = /^(true|false|null|undefined|this|NaN|string|number|boolean|any|void|import|export|const|if|else)$/;
/** "Node.js" is no file. */
const PRODUCT = /^[A-Z][a-z]+\.js$/;

export function mentionsInProse(text: string): Found[] {
  if (!HINT.test(text)) return [];
  return [...text.matchAll(IN_PROSE)]
    .filter(([whole]) => !PRODUCT.test(whole))
    .map(({ 0: target, 1: file, index }) => ({
      kind: file ? 'file' : 'symbol',
      target,
      start: index,
      end: index + target.length,
    }));
}

/** Only a span that is all one name counts: a command or an expression is no mention. */
export function mentionInCode(code: string): Pick<Found, 'kind' | 'target'> | undefined {
  const [, file, symbol] = FILE_SPAN.exec(code) ?? [];
  if (file) return { kind: 'file', target: symbol ? `${file}::${symbol}` : file };
  if (SPACED_FILE_SPAN.test(code)) return { kind: 'file', target: code };
  const name = SYMBOL_SPAN.exec(code)?.[1];
  return name && !KEYWORD.test(name) ? { kind: 'symbol', target: name.replace('#', '.') } : undefined;
}
