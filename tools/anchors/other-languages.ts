// Code that cannot be parsed here. Its tags are read from the lines of its comments, and no probe can enter it.
import { hashOf } from '../files.ts';
import type { ScannedFile } from './scan.ts';
import { claimsInTitle } from './titles.ts';

const TAG_LINE = /^\s*(\/\/+!?|\/\*+|\*|#+|--+|;+|\(\*+|"""|''')?\s*@rule\s/;
const NOT_CODE = /^\s*($|\/\/|\/\*|\*|#|--|;|\(\*|@|\[\w.*\]$)/;
const DECORATOR = /^\s*(@|#\[)/;
/** Strings and comments, whose brackets do not count, then brackets and the ends of lines. */
const TOKEN = /("""|''')[^]*?\1|(["'])(?:\\.|(?!\2).)*\2|(?:#\s|\/\/).*|[()[\]{}\n]/g;
const CLASS = /^[\w\s]*?\bclass\s+(\w+)/;
const FUNCTION = /\b(def|fun|func|function|void|Task)\s/;
const DOCSTRING = /"""|'''/g;
const TEST_PATH = /(^|\/)(tests?|specs?)\/|(^|\/)test_[^/]*$|(_test|_spec|Tests?|Spec)\.\w+$/;

function indentOf(line: string): number {
  return line.search(/\S/);
}

/** The index of a decorator's last line: its arguments may run over several. */
function endOfDecorator(lines: readonly string[], start: number): number {
  let [end, depth] = [start, 0];
  for (const [token] of lines.slice(start).join('\n').matchAll(TOKEN)) {
    if (token === '\n' && depth <= 0) return end;
    if ('([{'.includes(token)) depth++;
    else if (')]}'.includes(token)) depth--;
    else end += token.split('\n').length - 1;
  }
  return start;
}

function codeAfter(lines: readonly string[], tag: number): number {
  for (let index = tag + 1; index < lines.length; index++) {
    if (DECORATOR.test(lines[index]) && !TAG_LINE.test(lines[index])) index = endOfDecorator(lines, index);
    else if (!NOT_CODE.test(lines[index])) return index;
  }
  return -1;
}

/** The index of the line that a tag describes: the next code, or the owner of a Python docstring. */
function subjectOf(file: string, lines: readonly string[], tag: number): number {
  const before = `${lines.slice(0, tag).join('\n')}\n${lines[tag].split('@rule')[0]}`;
  if (file.endsWith('.py') && (before.match(DOCSTRING)?.length ?? 0) % 2 === 1)
    return lines.slice(0, tag).findLastIndex((line) => /^\s*(async def|def|class)\s/.test(line));
  const isComment = TAG_LINE.exec(lines[tag])?.[1] !== undefined;
  return isComment ? codeAfter(lines, tag) : -1;
}

/** A declaration runs on while its lines are indented further, and takes in its own brackets. */
function endOf(lines: readonly string[], start: number): number {
  let end = start;
  for (let index = start + 1; index < lines.length; index++) {
    const line = lines[index];
    if (line.trim() === '') continue;
    const depth = indentOf(line) - indentOf(lines[start]);
    if (depth < 0 || (depth === 0 && !/^\s*([{})\]]|end\b)/.test(line))) break;
    end = index;
  }
  return end;
}

function symbolIn(line: string): string {
  const head = line.replace(/^\s*func\s*\([^)]*\)/, '').replace(/^\s*pub\([^)]*\)/, '');
  const [, quoted, name] = /`([^`]+)`\s*\(|(\w+[?!]?)\s*(?:<[^>]*>|\[[^\]]*\])?\s*(?:[(={:]|$)/.exec(head) ?? [];
  return quoted ?? name ?? line.trim();
}

/** The classes around a line, as `Outer.Inner`. */
function classesAround(lines: readonly string[], at: number): string {
  return lines
    .slice(0, at)
    .flatMap((line, index) => {
      const name = CLASS.exec(line)?.[1];
      return name && endOf(lines, index) >= at ? name : [];
    })
    .join('.');
}

function namesakesOf(lines: readonly string[], start: number): string[] {
  const [symbol, home] = [symbolIn(lines[start]), classesAround(lines, start)];
  const declares = (line: string): boolean => FUNCTION.test(line) && !NOT_CODE.test(line) && symbolIn(line) === symbol;
  return lines
    .flatMap((line, index) => (declares(line) ? classesAround(lines, index) : []))
    .filter((at) => at !== home);
}

/** A tag above a test names the test's claims, since few languages allow one in its name. */
export function readOtherLanguage(scanned: ScannedFile, text: string): void {
  const { file } = scanned;
  const lines = text.split('\n');
  const subjects = new Map<number, string[]>();
  for (const [index, line] of lines.entries()) {
    const subject = TAG_LINE.test(line) ? subjectOf(file, lines, index) : -1;
    if (subject < 0) continue;
    const claims = claimsInTitle(line);
    scanned.claimMentions.push(...claims.map((id) => ({ id, file, line: index + 1 })));
    subjects.set(subject, [...(subjects.get(subject) ?? []), ...claims]);
  }
  for (const [start, claims] of subjects) {
    const [symbol, line, endLine] = [symbolIn(lines[start]), start + 1, endOf(lines, start) + 1];
    if (TEST_PATH.test(file) || /^\s*#\[test\]/.test(lines[start - 1] ?? '')) {
      const [isClass, namesakes] = [CLASS.test(lines[start]), namesakesOf(lines, start)];
      scanned.tests.push({ file, line, name: symbol, claims, isClass, namesakes });
      continue;
    }
    const indent = new RegExp(`^\\s{0,${indentOf(lines[start])}}`);
    const excerpt = lines
      .slice(start, endLine)
      .map((each) => each.replace(indent, ''))
      .join('\n');
    const anchor = { file, symbol, line, endLine, excerpt, fingerprint: hashOf(excerpt), executable: false };
    scanned.anchors.push({ anchor: { ...anchor, opaque: true }, key: hashOf(`${file}:${line}`), claims });
  }
}
