import { DiagnosticSeverity, Range, type Diagnostic } from 'vscode-languageserver';
import type { Problem } from '../report/types.ts';

/** Without its indent. `line` counts from 1. */
export function wholeLine(lines: readonly string[], line: number): Range {
  const at = Math.max(0, Math.min(line, lines.length) - 1);
  return Range.create(at, Math.max(0, lines[at].search(/\S/)), at, lines[at].trimEnd().length);
}

export function linesOf(text: string): string[] {
  return text.split(/\r\n?|\n/);
}

/** A whole id, and not a part of a longer one. */
export function patternOf(id: string): RegExp {
  return new RegExp(String.raw`(?<![\w./-])${id.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')}(?![\w/-]|\.\w)`, 'g');
}

/** A problem has only a line. It is narrowed to the id that it is about, where that stands there once. */
export function toDiagnostic({ line, code, message, suggestion }: Problem, lines: readonly string[]): Diagnostic {
  const whole = wholeLine(lines, line);
  const at = whole.start.line;
  const id = code.startsWith('unknown-') ? /^There is no [\w ]+ "(.+)"\.$/.exec(message)?.[1] : undefined;
  const found = id ? [...lines[at].matchAll(patternOf(id))] : [];
  const range = found.length === 1 && Range.create(at, found[0].index, at, found[0].index + found[0][0].length);
  const meant = range && /^Did you mean "(.+)"\?$/.exec(suggestion)?.[1];
  return {
    range: range || whole,
    severity: DiagnosticSeverity.Error,
    source: 'dune-audit',
    code,
    message: `${message}\n${suggestion}`.trim(),
    ...(meant && { data: { meant } }),
  };
}
