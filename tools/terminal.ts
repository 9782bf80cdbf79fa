import { styleText } from 'node:util';
import type { Problem, RunFailure } from './report/types.ts';

type Style = 'bold' | 'dim' | 'red' | 'green' | 'yellow';

export function paint(style: Style, text: string): string {
  return process.stdout.isTTY && process.stdout.hasColors() ? styleText(style, text) : text;
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

export function indent(text: string, spaces: number): string {
  return text.replace(/^/gm, ' '.repeat(spaces));
}

export function printJson(value: unknown): void {
  console.log(JSON.stringify(value, null, process.stdout.isTTY ? 2 : undefined));
}

/** Columns padded to one width each. */
export function formatTable(rows: readonly (readonly string[])[]): string {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  const format = (row: readonly string[]): string => row.map((cell, column) => cell.padEnd(widths[column])).join('  ');
  return rows.map((row) => format(row).trimEnd()).join('\n');
}

export function formatProblem({ file, line, code, message, suggestion }: Problem): string {
  return `${paint('bold', `${file}:${line}`)}: ${message} ${paint('dim', `[${code}]`)}\n  ${suggestion}`;
}

export function formatFailure(file: string, { line, message, checks }: RunFailure): string {
  const comparisons = checks.map(
    ({ label, expected, actual }) => `  ${label}\n    expected: ${expected}\n    actual:   ${actual}`,
  );
  return [`${file}:${line}: ${message}`, ...comparisons].join('\n');
}
