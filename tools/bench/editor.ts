import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { createMessageConnection, type PublishDiagnosticsParams } from 'vscode-languageserver/node';
import { AUDIT_FILE, FIXTURE_FILE } from '../catalog/ids.ts';
import { PACKAGE_ROOT, listFiles, readText } from '../files.ts';
import type { Figure } from './figures.ts';

const KEYSTROKES = 21;

/** Each kind of file, and what is typed at its end. */
const TYPED: [name: string, files: RegExp, start: string][] = [
  ['an audit', AUDIT_FILE, '\n'],
  ['a fixture', FIXTURE_FILE, '# '],
  ['an engine file', /^engine\/.*\.ts$/, '// '],
];

function median<T>(items: readonly T[], sizeOf: (item: T) => number): T {
  return items.toSorted((a, b) => sizeOf(a) - sizeOf(b))[items.length >> 1];
}

/** Times `lsp` on this project, typing in a file of median length of each kind. It saves nothing. */
export async function benchEditor(): Promise<Figure[]> {
  const started = performance.now();
  const server = spawn(process.execPath, [join(PACKAGE_ROOT, 'tools/bin.js'), 'lsp', '--stdio'], {
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  const connection = createMessageConnection(server.stdout, server.stdin);
  let version = 0;
  let answered = (): void => {};
  connection.onNotification('textDocument/publishDiagnostics', (sent: PublishDiagnosticsParams) => {
    if (sent.version === version) answered();
  });
  connection.listen();
  await connection.sendRequest('initialize', { rootUri: pathToFileURL(PACKAGE_ROOT).href, capabilities: {} });
  await connection.sendNotification('initialized', {});
  const timeEdit = async (method: string, params: object): Promise<number> => {
    const sent = performance.now();
    await Promise.all([
      new Promise<void>((resolve) => (answered = resolve)),
      connection.sendNotification(`textDocument/${method}`, params),
    ]);
    return performance.now() - sent;
  };

  const figures: Figure[] = [];
  const files = listFiles(PACKAGE_ROOT);
  for (const [name, pattern, start] of TYPED) {
    const paths = files.filter((file) => pattern.test(file)).map((file) => join(PACKAGE_ROOT, file));
    const { path, text } = median(
      paths.map((each) => ({ path: each, text: readText(each) })),
      (each) => each.text.length,
    );
    const uri = pathToFileURL(path).href;
    await timeEdit('didOpen', { textDocument: { uri, version: ++version, languageId: '', text } });
    if (figures.length === 0) {
      figures.push({ name: 'Start to first diagnostics, ms', measured: performance.now() - started });
      // A hover waits for the first statuses, which would otherwise be worked out while keys are timed.
      await connection.sendRequest('textDocument/hover', {
        textDocument: { uri },
        position: { line: 0, character: 0 },
      });
    }
    const times = [];
    for (let keys = 1; keys <= KEYSTROKES; keys++) {
      const contentChanges = [{ text: text + start + 'x'.repeat(keys) }];
      times.push(await timeEdit('didChange', { textDocument: { uri, version: ++version }, contentChanges }));
    }
    figures.push(
      { name: `Keystroke in ${name}, median ms`, measured: median(times, (time) => time) },
      { name: `Keystroke in ${name}, worst ms`, measured: Math.max(...times) },
    );
  }
  connection.dispose();
  server.stdin.end();
  return figures;
}
