import { ts } from 'ts-morph';
import { parseDocument, visit } from 'yaml';
import { parseCode, walk } from '../anchors/syntax.ts';
import { OTHER_LANGUAGE, PATCH_FILE, SOURCES_FILE } from '../catalog/ids.ts';

/** From an offset, up to another. */
export type Span = [start: number, end: number];

const within = (spans: readonly Span[], at: number): boolean => spans.some(([start, end]) => start <= at && at < end);

function spansOf(text: string, pattern: RegExp): Span[] {
  return [...text.matchAll(pattern)].map((match) => [match.index, match.index + match[0].length]);
}

/** Where code is not parsed, an id is told from a property access by what stands before it. */
function isCited(text: string, at: number): boolean {
  return /(['"#]|@rule[ \t]+|claim:[ \t]+)$/.test(text.slice(Math.max(0, at - 20), at));
}

/** In another language, a tag or a JUnit property. Any other string may be that program's own. */
function isTagged(text: string, at: number): boolean {
  return /(@rule[ \t]+|['"]rule['"],\s*['"])$/.test(text.slice(Math.max(0, at - 40), at));
}

/** Strings, patterns and comments count; `battle.plan` as an expression, or in an import's path, does not. */
function inTypeScript(file: string, text: string): (at: number) => boolean {
  const code: Span[] = [];
  walk(parseCode(file, text), (node) => {
    const isCode = ts.isIdentifier(node) || node.kind === ts.SyntaxKind.ThisKeyword;
    if (isCode || ts.isImportDeclaration(node) || ts.isExportDeclaration(node)) code.push([node.getStart(), node.end]);
  });
  return (at) => !within(code, at);
}

/** A key is a path into the game's state. */
function inYaml(text: string): (at: number) => boolean {
  const keys: Span[] = [];
  visit(parseDocument(text), {
    Scalar(role, { range }) {
      if (role === 'key' && range) keys.push([range[0], range[1]]);
    },
  });
  return (at) => !within(keys, at);
}

/** A locator, or an address on another site, is somebody else's id. */
function inProse(text: string): (at: number) => boolean {
  const foreign = spansOf(text, /\bsources=\{\[[^]*?\]\}|https?:\/\/\S+/g);
  const code = spansOf(text, /^```[jt]sx?\b[^]*?^```/gm);
  return (at) => !within(foreign, at) && (!within(code, at) || isCited(text, at));
}

function judgeOf(file: string, text: string): (at: number) => boolean {
  if (/\.[cm]?[jt]sx?$/.test(file)) return inTypeScript(file, text);
  if (OTHER_LANGUAGE.test(file)) return (at) => isTagged(text, at);
  if (/\.mdx?$/.test(file)) return inProse(text);
  if (file.endsWith('.yaml') && !PATCH_FILE.test(file)) return inYaml(text);
  return (at) => isCited(text, at);
}

/** No lock file is among these: each has its own writer. */
export function mayUseIds(file: string): boolean {
  return OTHER_LANGUAGE.test(file) || (/\.([cm]?[jt]sx?|mdx?|astro|yaml)$/.test(file) && file !== SOURCES_FILE);
}

/** Each place where a file names the claim, and not a longer id or something else of the same spelling. */
export function findUses(file: string, text: string, id: string): Span[] {
  // A regular expression writes each dot with a backslash.
  const spelling = id.replaceAll('.', String.raw`\\?\.`);
  const spans = spansOf(text, new RegExp(String.raw`(?<![\w./-])${spelling}(?![\w-]|\\?\.\w)`, 'g'));
  if (spans.length === 0) return [];
  const counts = judgeOf(file, text);
  return spans.filter(([start]) => counts(start));
}
