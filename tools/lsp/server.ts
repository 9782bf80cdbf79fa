import { TextDocument } from 'vscode-languageserver-textdocument';
import {
  CodeActionKind,
  ErrorCodes,
  LSPErrorCodes,
  ResponseError,
  TextDocumentSyncKind,
  TextDocuments,
  createConnection,
  type ClientCapabilities,
  type CodeAction,
  type Command,
  type Connection,
  type Location,
  type ServerCapabilities,
  type TextDocumentIdentifier,
} from 'vscode-languageserver/node';
import { FIXTURE_FILE } from '../catalog/ids.ts';
import { Session } from './session.ts';
import type { Spot } from './types.ts';
import { Workspace } from './workspace.ts';

const RUN_FIXTURE = 'dune-audit.runFixture';
const HOVER_WAIT_MS = 5000;

const CAPABILITIES: ServerCapabilities = {
  textDocumentSync: { openClose: true, change: TextDocumentSyncKind.Incremental, save: true },
  completionProvider: { triggerCharacters: [' ', '"', "'", '[', '#', '.', '/', '='] },
  hoverProvider: true,
  definitionProvider: true,
  implementationProvider: true,
  referencesProvider: true,
  renameProvider: { prepareProvider: true },
  codeLensProvider: { resolveProvider: false },
  codeActionProvider: true,
  executeCommandProvider: { commands: [RUN_FIXTURE] },
};

/** A failure reaches the user in its own words. */
async function plainly<T>(work: Promise<T>): Promise<T> {
  try {
    return await work;
  } catch (error) {
    throw new ResponseError(LSPErrorCodes.RequestFailed, (error as Error).message);
  }
}

function answerRequests(connection: Connection, session: Session, client: ClientCapabilities): void {
  /** A file outside the project has no answers. */
  const inFile =
    <P extends { textDocument: TextDocumentIdentifier }, T>(answer: (file: string, params: P) => Promise<T>) =>
    async (params: P): Promise<T | null> => {
      const file = session.workspace.fileOf(params.textDocument.uri);
      return file ? plainly(answer(file, params)) : null;
    };
  const located = (spots: Spot[]): Location[] => spots.map(({ file, range }) => ({ uri: session.uriOf(file), range }));
  const run = (fixture: string): Command => ({
    title: 'Run fixture',
    command: RUN_FIXTURE,
    arguments: [session.uriOf(fixture)],
  });

  connection.onCompletion(
    inFile(async (file, { position }) =>
      session.ask({ about: 'completion', file, position, statuses: await session.statuses(0) }),
    ),
  );
  connection.onHover(
    inFile(async (file, { position }) =>
      session.ask({ about: 'hover', file, position, statuses: await session.statuses(HOVER_WAIT_MS) }),
    ),
  );
  connection.onDefinition(
    inFile(async (file, { position }) => located(await session.ask({ about: 'definition', file, position }))),
  );
  connection.onImplementation(
    inFile(async (file, { position }) => located(await session.ask({ about: 'anchors', file, position }))),
  );
  connection.onReferences(
    inFile(async (file, { position, context }) =>
      located(
        await session.ask({ about: 'references', file, position, includeDeclaration: context?.includeDeclaration }),
      ),
    ),
  );
  connection.onPrepareRename(inFile((file, { position }) => session.ask({ about: 'renamable', file, position })));
  connection.onRenameRequest(
    inFile(async (file, { position, newName }) => {
      const versions = session.versions();
      const all = [...(await session.ask({ about: 'rename', file, position, to: newName }))];
      if (!client.workspace?.workspaceEdit?.documentChanges)
        return { changes: Object.fromEntries(all.map(([each, edits]) => [session.uriOf(each), edits])) };
      return {
        documentChanges: all.map(([each, edits]) => ({
          textDocument: { uri: session.uriOf(each), version: versions.get(each) ?? null },
          edits,
        })),
      };
    }),
  );
  connection.onCodeLens(
    inFile(async (file) =>
      (await session.ask({ about: 'playable', file })).map(({ fixture, range }) => ({ range, command: run(fixture) })),
    ),
  );
  connection.onCodeAction(
    inFile(async (file, { textDocument: { uri }, range: { start, end }, context }): Promise<CodeAction[]> => {
      const fixes = context.diagnostics.flatMap((diagnostic): CodeAction[] => {
        const meant = diagnostic.source === 'dune-audit' && (diagnostic.data as { meant?: string } | undefined)?.meant;
        if (!meant) return [];
        const edit = { changes: { [uri]: [{ range: diagnostic.range, newText: meant }] } };
        return [{ title: `Change to "${meant}"`, kind: CodeActionKind.QuickFix, diagnostics: [diagnostic], edit }];
      });
      const runs = (await session.ask({ about: 'playable', file }))
        .filter(
          ({ fixture, range }) => fixture === file || (start.line <= range.start.line && range.start.line <= end.line),
        )
        .map(({ fixture }): CodeAction => ({ title: 'Run fixture', command: run(fixture) }));
      return [...fixes, ...runs].filter(({ kind = '' }) => context.only?.includes(kind) ?? true);
    }),
  );
  connection.onExecuteCommand(async ({ command, arguments: [uri] = [] }) => {
    const file = command === RUN_FIXTURE && typeof uri === 'string' && session.workspace.fileOf(uri);
    if (!file || !FIXTURE_FILE.test(file))
      throw new ResponseError(ErrorCodes.InvalidParams, `The one command is ${RUN_FIXTURE}, with a fixture's URI.`);
    return plainly(session.play(file));
  });
}

/** Speaks the protocol on stdin and stdout until the editor ends it. */
export function serveEditor(root: string | undefined): void {
  const connection = createConnection(process.stdin, process.stdout);
  const documents = new TextDocuments(TextDocument);
  connection.onInitialize((params) => {
    const session = new Session(connection, documents, new Workspace(root, params));
    answerRequests(connection, session, params.capabilities ?? {});
    connection.onInitialized(() => session.start());
    return { capabilities: CAPABILITIES, serverInfo: { name: 'dune-audit' } };
  });
  // By exiting, so that its other processes are stopped.
  for (const signal of ['SIGTERM', 'SIGINT', 'SIGHUP']) process.on(signal, () => process.exit(1));
  documents.listen(connection);
  connection.listen();
}
