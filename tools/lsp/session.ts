import {
  MessageType,
  ShowMessageNotification,
  type Connection,
  type Diagnostic,
  type TextDocuments,
} from 'vscode-languageserver';
import type { TextDocument } from 'vscode-languageserver-textdocument';
import { isOurs } from '../evidence/freshness.ts';
import { Chore } from './chore.ts';
import type { Played } from './play.ts';
import { CheckerProcess, runApart } from './processes.ts';
import type { Statuses } from './statuses.ts';
import type { Answers, Question } from './types.ts';
import type { Workspace } from './workspace.ts';

const SETTLE_MS = { typing: 20, saving: 300 };
const FIRST_STATUSES_MS = 15_000;

/** Keeps an editor's diagnostics, and the statuses, in step with its buffers and the disk. */
export class Session {
  private readonly checker: CheckerProcess;
  private readonly open = new Map<string, TextDocument>();
  private diskVersion = 0;
  private problems = new Map<string, Diagnostic[]>();
  /** The version of each open file when it was last checked. */
  private checked = new Map<string, number>();
  private readonly failures = new Map<string, Diagnostic[]>();
  private readonly published = new Map<string, { uri: string; json: string }>();
  private lastStatuses: Statuses | undefined;
  private lastError = '';

  private readonly report = (error: unknown): void => {
    const { message } = error as Error;
    if (message !== this.lastError) this.show(MessageType.Error, `dune-audit: ${message}`);
    this.lastError = message;
  };
  private readonly checking = new Chore(SETTLE_MS.typing, () => this.check(), this.report);
  private readonly judging = new Chore(SETTLE_MS.saving, () => this.judge(), this.report);
  private readonly reloading = new Chore(SETTLE_MS.saving, async () => this.reload(), this.report);

  constructor(
    private readonly connection: Connection,
    documents: TextDocuments<TextDocument>,
    readonly workspace: Workspace,
  ) {
    this.checker = new CheckerProcess(workspace.root);
    documents.onDidChangeContent(({ document }) => this.edited(document.uri, document));
    documents.onDidClose(({ document }) => this.edited(document.uri, undefined));
    documents.onDidSave(({ document }) => this.saved(workspace.fileOf(document.uri)));
  }

  start(): void {
    this.workspace.watch({
      saved: (file) => this.saved(file),
      results: () => this.judging.request(),
      error: this.report,
    });
    this.saved(undefined);
  }

  ask<Q extends Question>(question: Q): Promise<Answers[Q['about']]> {
    const open = new Map([...this.open].map(([file, document]) => [file, document.getText()]));
    return this.checker.ask({ open, diskVersion: this.diskVersion }, question);
  }

  uriOf(file: string): string {
    return this.open.get(file)?.uri ?? this.workspace.uriOf(file);
  }

  /** Of each open file. */
  versions(): Map<string, number> {
    return new Map([...this.open].map(([file, { version }]) => [file, version]));
  }

  /** The latest that are known, after waiting this long at most for newer ones. */
  async statuses(mostMs: number): Promise<Statuses | undefined> {
    await this.checker.ready();
    await this.judging.done(this.lastStatuses ? mostMs : FIRST_STATUSES_MS);
    return this.lastStatuses;
  }

  async play(file: string): Promise<Played> {
    const text = this.open.get(file)?.getText();
    const played = await runApart('play', this.workspace.root, file, text);
    // After an edit its lines are no longer those that failed.
    if (text === undefined || this.open.get(file)?.getText() === text) this.failures.set(file, played.failures);
    this.publish();
    this.show(played.passed ? MessageType.Info : MessageType.Warning, played.summary);
    return played;
  }

  private show(type: MessageType, message: string): void {
    void this.connection.sendNotification(ShowMessageNotification.type, { type, message });
  }

  private edited(uri: string, document: TextDocument | undefined): void {
    const file = this.workspace.fileOf(uri);
    if (!file) return;
    // A fixture that was run from its audit is opened to see where it failed.
    if (this.open.has(file)) this.failures.delete(file);
    if (document) this.open.set(file, document);
    else this.open.delete(file);
    this.checking.request();
  }

  private saved(file: string | undefined): void {
    this.diskVersion++;
    if (file && !this.open.has(file)) this.failures.delete(file);
    // The engine defines what a fixture may say, and a process cannot unload it.
    if (file && isOurs(this.workspace.root) && /^(engine|tools)\/.*\.ts$/.test(file)) {
      this.failures.clear();
      this.reloading.request();
    }
    this.checking.request();
    this.judging.request();
  }

  /** It does not wait, so that the next save can replace a process that the last one sent into a loop. */
  private reload(): void {
    this.checker.restart().then(() => this.checking.request(), this.report);
  }

  private async judge(): Promise<void> {
    await this.checker.ready();
    try {
      this.lastStatuses = await runApart('statuses', this.workspace.root);
      this.lastError = '';
    } catch (error) {
      this.lastStatuses = undefined;
      throw error;
    }
  }

  private async check(): Promise<void> {
    await this.checker.ready();
    const versions = this.versions();
    this.problems = await this.ask({ about: 'problems' });
    this.checked = versions;
    this.publish();
  }

  /** Sends what has changed, and answers each edit even if nothing has. */
  private publish(): void {
    const { problems, failures, published, checked } = this;
    for (const file of new Set([problems, failures, published, checked].flatMap((each) => [...each.keys()]))) {
      const diagnostics = [...(problems.get(file) ?? []), ...(failures.get(file) ?? [])];
      const params = { uri: this.uriOf(file), version: checked.get(file), diagnostics };
      const [last, json] = [published.get(file), JSON.stringify(params)];
      if (last && last.uri !== params.uri) void this.connection.sendDiagnostics({ uri: last.uri, diagnostics: [] });
      if (last?.json !== json) void this.connection.sendDiagnostics(params);
      if (diagnostics.length > 0 || checked.has(file)) published.set(file, { uri: params.uri, json });
      else published.delete(file);
      if (failures.get(file)?.length === 0) failures.delete(file);
    }
  }
}
