// eslint-disable-next-line @typescript-eslint/triple-slash-reference -- Prism has no types of its own.
/// <reference path="./prismjs.d.ts" />
import 'prismjs';
import type { default as PrismModule, Piece } from 'prismjs';
import 'prismjs/components/prism-typescript.js';
import 'prismjs/components/prism-jsx.js';
import 'prismjs/components/prism-tsx.js';

// A language adds itself to the global Prism, which is another copy if the package was also loaded through a link.
const { Prism } = globalThis as unknown as { Prism: typeof PrismModule };

/** A run of code, and its kind (such as `keyword`) unless it is plain. */
export type Token = [text: string, kind?: string];

/** The style sheet's kind for each of Prism's. A piece of another type takes the kind of what holds it. */
const KINDS: Record<string, string | undefined> = {
  keyword: 'keyword',
  operator: 'keyword',
  function: 'function',
  'function-variable': 'function',
  'class-name': 'function',
  tag: 'function',
  boolean: 'constant',
  builtin: 'constant',
  constant: 'constant',
  number: 'constant',
  string: 'string',
  'string-property': 'string',
  'template-punctuation': 'string',
  'attr-value': 'string',
  regex: 'string',
  comment: 'comment',
};

function flatten(piece: Piece, kind?: string): Token[] {
  if (typeof piece === 'string') return [kind ? [piece, kind] : [piece]];
  if (Array.isArray(piece)) return piece.flatMap((each) => flatten(each, kind));
  return flatten(piece.content, kind === 'string' ? kind : (KINDS[piece.type] ?? kind));
}

/** The tokens of each line. Prism, since a TextMate grammar takes ten seconds over the engine. */
export function highlight(code: string, file: string): Token[][] {
  const lines: Token[][] = [[]];
  for (const [text, ...kind] of flatten(Prism.tokenize(code, Prism.languages[file.endsWith('.tsx') ? 'tsx' : 'ts']))) {
    for (const [index, part] of text.split(/\r?\n/).entries()) {
      if (index > 0) lines.push([]);
      const line = lines[lines.length - 1];
      const last = line.at(-1);
      if (last && last[1] === kind[0]) last[0] += part;
      else if (part) line.push([part, ...kind]);
    }
  }
  return lines;
}
