import { join } from 'node:path';
import { parseCode } from '../../anchors/syntax.ts';
import { isOurs } from '../../evidence/freshness.ts';
import { PACKAGE_ROOT, readText } from '../../files.ts';
import type { Edit } from '../diff.ts';
import type { Mutant, Source } from '../mutants.ts';
import { instrument } from '../schemata.ts';
import { SWITCH, type Texts } from './trials.ts';

const THEIR_SWITCH = JSON.stringify(join(PACKAGE_ROOT, 'tools/proof/tests/their-switch.cjs'));
const LOAD_THEIRS = `globalThis.process.getBuiltinModule('node:module').createRequire(${THEIR_SWITCH})(${THEIR_SWITCH})`;

/** Declarations, so that they are there before the file's first line runs. */
function helpers(root: string): string {
  const found = isOurs(root) ? `globalThis.${SWITCH}` : `(globalThis.${SWITCH} ??= ${LOAD_THEIRS})`;
  return `
    ;function __on(id) { return ${found}?.on(id); }
    function __tick(awaits) { ${found}?.tick(awaits); }
    function __pick(value) { return value; }`;
}

function withSwitch(root: string, source: Source, mutants: readonly Mutant[]): string | undefined {
  const code = instrument(source, mutants);
  return code.hasChanged() ? code.toString() + helpers(root) : undefined;
}

/** The project's code with these mutants behind the switch. Every loop is counted, since a caller's may be the endless one. */
export function textsWith(root: string, files: readonly string[], sources: Source[], mutants: Mutant[]): Texts {
  const parsed = new Map(sources.map((source) => [source.file, source]));
  const known = new Set(files);
  const made = new Map<string, string | undefined>();
  const of = (file: string): string | undefined => {
    if (known.has(file) && !made.has(file)) {
      const source = parsed.get(file) ?? sourceOf(file, readText(join(root, file)));
      made.set(
        file,
        withSwitch(
          root,
          source,
          mutants.filter((mutant) => mutant.file === file),
        ),
      );
    }
    return made.get(file);
  };
  return { files, of };
}

export function patched(root: string, texts: Texts, file: string, { start, end, text }: Edit): Texts {
  const before = readText(join(root, file));
  const after = before.slice(0, start) + text + before.slice(end);
  const own = withSwitch(root, sourceOf(file, after), []) ?? after;
  return { ...texts, of: (each) => (each === file ? own : texts.of(each)) };
}

function sourceOf(file: string, text: string): Source {
  return { file, tree: parseCode(file, text) };
}
