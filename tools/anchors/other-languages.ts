// Code that cannot be parsed here. Its tags are read from the lines of its comments, and no probe can enter it.
import { hashOf } from '../files.ts';
import type { ScannedFile } from './scan.ts';
import { claimsInTitle } from './titles.ts';

const TAG_LINE = /^\s*(\/\/+!?|\/\*+|\*|#+|--+|;+|\(\*+|"""|''')?\s*@rule\s/;
const NOT_CODE = /^\s*($|\/\/|\/\*|\*|#|--|;|\(\*|@|\[\w.*\]$)/;
const DOCSTRING = /"""|'''/g;
const TEST_PATH = /(^|\/)(tests?|specs?)\/|(^|\/)test_[^/]*$|(_test|_spec|Tests?|Spec)\.\w+$/;

function indentOf(line: string): number {
  return line.search(/\S/);
}

/** The index of the line that a tag describes: the next code, or the owner of a Python docstring. */
function subjectOf(file: string, lines: readonly string[], tag: number): number {
  const before = `${lines.slice(0, tag).join('\n')}\n${lines[tag].split('@rule')[0]}`;
  if (file.endsWith('.py') && (before.match(DOCSTRING)?.length ?? 0) % 2 === 1)
    return lines.slice(0, tag).findLastIndex((line) => /^\s*(async def|def|class)\s/.test(line));
  const isComment = TAG_LINE.exec(lines[tag])?.[1] !== undefined;
  return isComment ? lines.findIndex((line, index) => index > tag && !NOT_CODE.test(line)) : -1;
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
      scanned.tests.push({ file, line, name: symbol, claims });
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
