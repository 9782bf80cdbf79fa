import { CompletionItemKind, Range, type Diagnostic } from 'vscode-languageserver';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { planRename } from '../authoring/rename.ts';
import { findUses, mayUseIds, type Span } from '../authoring/uses.ts';
import { cannotFailProblems } from '../catalog/cannot-fail.ts';
import { FIXTURE_FILE } from '../catalog/ids.ts';
import { findProblems } from '../catalog/problems.ts';
import { fixtureId, loadProject, type Project } from '../catalog/project.ts';
import { UsageError } from '../commands/options.ts';
import type { Place } from '../report/types.ts';
import { isCode, kindAt, startsSource, wordAt } from './context.ts';
import { linesOf, patternOf, toDiagnostic, wholeLine } from './diagnostics.ts';
import { EditorReader } from './editor-reader.ts';
import { detailOf, entriesOf, markdownOf, type Entry } from './entries.ts';
import type { Statuses } from './statuses.ts';
import type { Answers, Cursor, Question, Spot, Texts } from './types.ts';

/** An id under the cursor. `name` is as written, and so may be an alias. */
interface Named {
  entry: Entry;
  name: string;
  range: Range;
}

function rangeOf(document: TextDocument, [start, end]: Span): Range {
  return Range.create(document.positionAt(start), document.positionAt(end));
}

/** Answers an editor's questions about a project, as it stands with the editor's unsaved text. */
export class Checker {
  private entries: Entry[];
  private isCurrent = false;

  private constructor(
    private readonly reader: EditorReader,
    private project: Project,
  ) {
    this.entries = entriesOf(project, []);
  }

  static async open(root: string): Promise<Checker> {
    const reader = new EditorReader(root);
    const project = await loadProject(root, reader);
    await cannotFailProblems(project);
    return new Checker(reader, project);
  }

  async answer(texts: Texts, question: Question): Promise<Answers[Question['about']]> {
    // An edit must fit the disk even if the watcher is behind.
    if (question.about === 'rename') this.reader.forgetDisk();
    if (this.reader.update(texts) || question.about === 'rename') this.isCurrent = false;
    if (!this.isCurrent) {
      this.project = await loadProject(this.project.root, this.reader);
      this.entries = entriesOf(this.project, this.entries);
      this.isCurrent = true;
    }
    switch (question.about) {
      case 'problems':
        return this.problems();
      case 'playable':
        return this.playable(question.file);
      case 'completion':
        return this.completion(question, question.statuses);
      case 'hover':
        return this.hover(question, question.statuses);
      case 'definition':
        return this.definition(question);
      case 'anchors':
        return this.anchors(this.namedAt(question)?.entry);
      case 'references':
        return this.references(question, question.includeDeclaration);
      case 'renamable':
        return this.claimAt(question)?.range ?? null;
      case 'rename':
        return this.rename(question, question.to);
    }
  }

  private document(file: string): TextDocument {
    return TextDocument.create(file, '', 0, this.reader.shown(file));
  }

  private lineAt({ file, line }: Place): Spot {
    return { file, range: wholeLine(linesOf(this.reader.shown(file)), line) };
  }

  private async problems(): Promise<Answers['problems']> {
    const { project, reader } = this;
    const byFile = new Map<string, Diagnostic[]>();
    for (const problem of findProblems(project, await cannotFailProblems(project))) {
      const { file } = problem;
      // A folder has no text to mark, and a stray link or hidden file is not read.
      if (file === 'audits') continue;
      const lines = project.files.includes(file) ? linesOf(reader.shown(file)) : [''];
      byFile.set(file, [...(byFile.get(file) ?? []), toDiagnostic(problem, lines)]);
    }
    return byFile;
  }

  private playable(file: string): Answers['playable'] {
    if (FIXTURE_FILE.test(file)) return [{ fixture: file, range: Range.create(0, 0, 0, 0) }];
    const { audits, fixtures } = this.project;
    return (audits.find((audit) => audit.file === file)?.embeds ?? []).flatMap((embed) => {
      const fixture = fixtures.find((each) => fixtureId(each.file) === embed.id)?.file;
      return fixture ? { fixture, range: this.lineAt(embed).range } : [];
    });
  }

  private completion({ file, position }: Cursor, statuses: Statuses | undefined): Answers['completion'] {
    const document = this.document(file);
    const [text, offset] = [document.getText(), document.offsetAt(position)];
    const [start, end] = wordAt(text, offset);
    const typed = text.slice(start, offset);
    const kind = kindAt(file, text, start);
    // Code cites claims in plain strings too, but most strings are something else.
    const mayCite = isCode(file) && /['"`]/.test(text[start - 1] ?? '') && typed.includes('.');
    const offered = this.entries.filter((entry) =>
      kind ? entry.kind === kind : mayCite && entry.kind === 'claim' && entry.id.startsWith(typed),
    );
    const range = rangeOf(document, [start, end]);
    return offered.map((entry) => ({
      label: entry.id,
      kind: entry.kind === 'fixture' ? CompletionItemKind.File : CompletionItemKind.Reference,
      detail: detailOf(entry, statuses),
      documentation: entry.text,
      textEdit: { range, newText: entry.id },
    }));
  }

  private namedAt({ file, position }: Cursor): Named | undefined {
    const document = this.document(file);
    const text = document.getText();
    const [start, end] = wordAt(text, document.offsetAt(position));
    // A sentence may end just after an id.
    const name = text.slice(start, end).replace(/\.+$/, '');
    const entry =
      this.entries.find(({ id }) => id === name) ?? this.entries.find(({ aliases }) => aliases.includes(name));
    if (!entry || !this.usesIn(file, entry, name).some(([at]) => at === start)) return undefined;
    return { entry, name, range: rangeOf(document, [start, start + name.length]) };
  }

  private claimAt(cursor: Cursor): Named | undefined {
    const named = this.namedAt(cursor);
    return named?.entry.kind === 'claim' ? named : undefined;
  }

  private usesIn(file: string, { kind }: Entry, name: string): Span[] {
    if (kind === 'claim') return mayUseIds(file) ? findUses(file, this.reader.shown(file), name) : [];
    if (!/\.(mdx?|yaml)$/.test(file)) return [];
    const text = this.reader.shown(file);
    // A source's id is often a plain word as well.
    return [...text.matchAll(patternOf(name))]
      .filter(
        ({ index }) => kind === 'fixture' || kindAt(file, text, index) === kind || startsSource(file, text, index),
      )
      .map(({ index }) => [index, index + name.length]);
  }

  private spotsIn(file: string, entry: Entry, names: readonly string[]): Spot[] {
    const spans = names.flatMap((name) => this.usesIn(file, entry, name)).sort(([a], [b]) => a - b);
    if (spans.length === 0) return [];
    const document = this.document(file);
    return spans.map((span) => ({ file, range: rangeOf(document, span) }));
  }

  /** The id in a claim's own tag, a source's key, or a fixture's first line. */
  private declaration(entry: Entry): Spot {
    const lines = linesOf(this.reader.shown(entry.file));
    const isOwn = ({ range: { start } }: Spot): boolean =>
      start.line >= entry.line - 1 &&
      (entry.kind === 'source' || /\bid=\W+$/i.test(lines[start.line].slice(0, start.character)));
    return this.spotsIn(entry.file, entry, [entry.id]).find(isOwn) ?? this.lineAt(entry);
  }

  private hover(cursor: Cursor, statuses: Statuses | undefined): Answers['hover'] {
    const named = this.namedAt(cursor);
    return named
      ? { contents: { kind: 'markdown', value: markdownOf(named.entry, statuses) }, range: named.range }
      : null;
  }

  private anchors(entry: Entry | undefined): Spot[] {
    if (entry?.kind !== 'claim') return [];
    return this.project.code
      .flatMap(({ anchors }) => anchors)
      .filter(({ claims }) => claims.some((name) => name === entry.id || entry.aliases.includes(name)))
      .map(({ anchor }) => this.lineAt(anchor));
  }

  /** From a claim itself, it leads on to the code. */
  private definition(cursor: Cursor): Spot[] {
    const named = this.namedAt(cursor);
    if (!named) return [];
    const declared = this.declaration(named.entry);
    const isThere = declared.file === cursor.file && JSON.stringify(declared.range) === JSON.stringify(named.range);
    const anchors = isThere ? this.anchors(named.entry) : [];
    return anchors.length > 0 ? anchors : [declared];
  }

  /** Away from any id, a fixture's file stands for the fixture. */
  private references(cursor: Cursor, includeDeclaration: boolean): Spot[] {
    const entry =
      this.namedAt(cursor)?.entry ?? this.entries.find(({ kind, file }) => kind === 'fixture' && file === cursor.file);
    if (!entry) return [];
    const declared = this.declaration(entry);
    const uses = this.project.files
      .flatMap((file) => this.spotsIn(file, entry, [entry.id, ...entry.aliases]))
      .filter((spot) => JSON.stringify(spot) !== JSON.stringify(declared));
    return includeDeclaration ? [declared, ...uses] : uses;
  }

  private rename(cursor: Cursor, to: string): Answers['rename'] {
    const from = this.claimAt(cursor)?.name;
    if (!from) throw new UsageError("Only a claim's id can be renamed.");
    return new Map(
      planRename(this.project, from, to, (file) => this.reader.shown(file)).map(({ file, edits }) => {
        const document = this.document(file);
        return [file, edits.map(({ span, text }) => ({ range: rangeOf(document, span), newText: text }))];
      }),
    );
  }
}
