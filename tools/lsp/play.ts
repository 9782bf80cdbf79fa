import { join } from 'node:path';
import { DiagnosticSeverity, type Diagnostic } from 'vscode-languageserver';
import { fixtureId } from '../catalog/project.ts';
import { UsageError } from '../commands/options.ts';
import { isOurs } from '../evidence/freshness.ts';
import { runName } from '../evidence/run-name.ts';
import { readWritten } from '../files.ts';
import { noteFinding, playFile } from '../playback/play-file.ts';
import { isFile } from '../programs.ts';
import { counted } from '../terminal.ts';
import { linesOf, wholeLine } from './diagnostics.ts';

export interface Played {
  passed: boolean;
  summary: string;
  /** One for each run that fails, at its step. */
  failures: Diagnostic[];
}

/** As `run` does, on the editor's text if there is any. It stores nothing. */
export async function playFixture(root: string, file: string, unsaved: string | undefined): Promise<Played> {
  const path = join(root, file);
  if (unsaved === undefined && !isFile(path)) throw new UsageError(`There is no file "${file}".`);
  const text = unsaved ?? readWritten(path);
  const played = playFile(path, {}, text);
  const finding = await noteFinding(played);
  const failures = played.runs.flatMap(({ run, failure }): Diagnostic[] => {
    if (!failure) return [];
    const checks = failure.checks.map(
      ({ label, expected, actual }) => `${label}: expected ${expected}, actual ${actual}`,
    );
    return [
      {
        range: wholeLine(linesOf(text), failure.line),
        severity: finding?.isOpen ? DiagnosticSeverity.Information : DiagnosticSeverity.Error,
        source: 'dune-audit run',
        code: 'failed',
        message: [`${runName(run)}: ${failure.message}`, ...checks].join('\n'),
      },
    ];
  });
  const { passed, runs, problems } = played;
  const verdict = passed
    ? `passed ${counted(runs.length, 'run')}.`
    : failures.length > 0
      ? `failed ${failures.length} of ${counted(runs.length, 'run')}, at line ${failures[0].range.start.line + 1}.`
      : `shows nothing. Line ${problems[0].line}: ${problems[0].message}`;
  const engine = !isOurs(root) && runs.length > 0 && "It was played on dune-audit's engine, not on this project's.";
  return { passed, failures, summary: [fixtureId(file), verdict, finding?.text, engine].filter(Boolean).join(' ') };
}
