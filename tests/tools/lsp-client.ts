import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { createMessageConnection } from 'vscode-languageserver/node';
import { PACKAGE_ROOT, relativePath } from '../../tools/files.ts';

/** An editor that has started `lsp --stdio`. `root` is the project as it spells it. */
export async function startEditor(root, params = { rootUri: pathToFileURL(root).href }, args = []) {
  const server = spawn(process.execPath, [join(PACKAGE_ROOT, 'tools/bin.js'), 'lsp', '--stdio', ...args]);
  const connection = createMessageConnection(server.stdout, server.stdin);
  const uriOf = (file) => pathToFileURL(join(root, file)).href;
  const fileOf = (uri) => relativePath(root, fileURLToPath(uri));
  const [buffers, diagnostics, messages, faults] = [new Map(), new Map(), [], []];
  let version = 0;
  server.stderr.resume();
  connection.onError(([error]) => faults.push(error));
  connection.onNotification('window/showMessage', ({ message }) => void messages.push(message));
  connection.onNotification('textDocument/publishDiagnostics', (sent) => void diagnostics.set(fileOf(sent.uri), sent));
  connection.listen();
  await connection.sendRequest('initialize', { processId: process.pid, capabilities: {}, ...params });
  await connection.sendNotification('initialized', {});

  const textOf = (file) => buffers.get(file)?.text ?? readFileSync(join(root, file), 'utf8').replace(/^\uFEFF/, '');
  const documentOf = (file) => TextDocument.create(file, '', 0, textOf(file));
  const request = (method, file, rest) =>
    connection.sendRequest(`textDocument/${method}`, { textDocument: { uri: uriOf(file) }, ...rest });
  return {
    messages,
    faults,
    uriOf,
    fileOf,
    documentOf,
    request,
    run: (command) => connection.sendRequest('workspace/executeCommand', command),
    /** Undefined until the server has answered the file's last edit. */
    diagnostics(file) {
      const sent = diagnostics.get(file);
      return sent?.version === buffers.get(file)?.version ? sent?.diagnostics : undefined;
    },
    type(file, text) {
      const textDocument = { uri: uriOf(file), version: ++version };
      const isOpen = buffers.has(file);
      buffers.set(file, { text, version });
      return isOpen
        ? connection.sendNotification('textDocument/didChange', { textDocument, contentChanges: [{ text }] })
        : connection.sendNotification('textDocument/didOpen', {
            textDocument: { ...textDocument, languageId: '', text },
          });
    },
    async closeAll() {
      const files = [...buffers.keys()];
      buffers.clear();
      for (const file of files)
        await connection.sendNotification('textDocument/didClose', { textDocument: { uri: uriOf(file) } });
    },
    /** Asks with the cursor just after the first `before`. */
    at(method, file, before, rest) {
      const offset = textOf(file).indexOf(before);
      if (offset < 0) throw new Error(`${file} does not hold ${before}.`);
      return request(method, file, { position: documentOf(file).positionAt(offset + before.length), ...rest });
    },
    /** Gives the server's exit code. */
    async quit() {
      await connection.sendRequest('shutdown');
      const closed = once(server, 'close');
      await connection.sendNotification('exit');
      const [code] = await closed;
      connection.dispose();
      return code;
    },
  };
}
