// Where the project declares a name. Lines are matched, not parsed: a large engine would take longer than the import.
import { join } from 'node:path';
import { readText } from '../files.ts';

export interface Declaration {
  file: string;
  line: number;
  /** The outer declaration that it stands in. */
  owner: string | null;
  /** A field is found only through its owner or its file, since so many share a name. */
  isField: boolean;
}

const SOURCE = /(?<!\.min)\.([cm]?[jt]sx?|py|rb|go|rs|lua)$/;
const NAME = '([A-Za-z_$][\\w$]*)';
const PREFIX = '(?:(?:export|default|declare|abstract|async|pub|local) )*';
const OUTER = new RegExp(
  `^(?:${PREFIX}(?:function ?\\*? ?|(?:class|interface|type|(?:const )?enum|namespace|const|let|var|def|fn|func|struct) )${NAME}|(?:module\\.)?exports\\.${NAME} ?=(?! ?\\2;?$))`,
);
const MODIFIERS = '(?:(?:public|private|protected|static|readonly|override|async|get|set|pub) )*';
const METHOD = new RegExp(
  `^\\s+${MODIFIERS}(?:(?:function\\*?|def|fn) ${NAME}|${NAME}(?:<.*>)?\\([^()'"]*\\)(?::[^=;]+)? ?\\{)`,
);
const FIELD = new RegExp(`^(?: {2}| {4}|\\t)${MODIFIERS}${NAME}\\??(?::| =|\\($)`);
const CONTROL = /^(if|for|while|switch|catch|function|return|constructor|default)$/;
/** A name that a file only takes from another. */
const BORROWED = /= ?(require\(|await import\()/;
const BLOCK_COMMENT = /^[ \t]*\/\*[^]*?\*\//gm;
const LONGEST_LINE = 2000;

export function declarationsIn(root: string, files: readonly string[]): Map<string, Declaration[]> {
  const byName = new Map<string, Declaration[]>();
  for (const file of files.filter((each) => SOURCE.test(each))) {
    const text = readText(join(root, file)).replace(BLOCK_COMMENT, (comment) => comment.replace(/.+/g, ''));
    let owner: string | null = null;
    for (const [index, whole] of text.split('\n').entries()) {
      const line = whole.slice(0, LONGEST_LINE);
      const outer = OUTER.exec(line);
      const callable = outer ?? METHOD.exec(line);
      const name = (callable ?? FIELD.exec(line))?.slice(1).find(Boolean);
      if (/^[}\w]/.test(line)) owner = null;
      if (!name || CONTROL.test(name) || BORROWED.test(line)) continue;
      if (!byName.has(name)) byName.set(name, []);
      byName.get(name)?.push({ file, line: index + 1, owner: outer ? null : (owner ?? ''), isField: !callable });
      if (outer) owner = name;
    }
  }
  return byName;
}
