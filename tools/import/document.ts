// One imported file and its page: what the last import left, what has been edited since, and what is to be written.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseAudit } from '../catalog/audit.ts';
import { idsOnPage } from '../catalog/links.ts';
import { beyondLimits } from '../catalog/mdx.ts';
import type { Problem } from '../report/types.ts';
import { articleOf, type Article } from './article.ts';
import type { Kind } from './mentions.ts';
import { LINES, WORDS, merge } from './merge.ts';
import { draftOf, type Answer } from './page.ts';
import type { ImportRecord } from './record.ts';
import type { Resolver, Target } from './resolver.ts';

export interface ImportOptions {
  /** Where an edit and the source clash, keep the edit instead of refusing the file. */
  keepEdits?: boolean;
  /** Look up again the links into the code that still lead somewhere. */
  relink?: boolean;
}

export function reasonOf({ line, message, suggestion }: Problem): string {
  return `${line > 1 ? `Line ${line}: ` : ''}${message} ${suggestion}`;
}

export class Document implements Target {
  readonly file: string;
  /** The page as it was found, with Unix line ends. */
  readonly found: string | undefined;
  readonly lineEnd: string;
  /** The record and the page that are to be written. */
  record: ImportRecord | undefined;
  page: string | undefined;
  /** This run was asked to import it. Another has only its links to other documents mended. */
  isNamed = false;
  refusal: string | undefined;
  /** The source's text and its article, if they are not the last import's. */
  private fresh: { text: string; article: Article } | undefined;
  private editedIds: { page: string; ids: string[] } | undefined;

  constructor(
    root: string,
    readonly slug: string,
    public source: string,
    readonly last?: ImportRecord,
  ) {
    this.file = `audits/${slug}/index.mdx`;
    const path = join(root, this.file);
    const written = existsSync(path) ? readFileSync(path, 'utf8') : undefined;
    this.lineEnd = written?.includes('\r\n') ? '\r\n' : '\n';
    this.page = this.found = written?.replaceAll('\r\n', '\n');
    this.record = last;
  }

  get isEdited(): boolean {
    return this.found !== undefined && this.found !== this.last?.page;
  }

  get exists(): boolean {
    return this.page !== undefined || this.fresh !== undefined;
  }

  take(text: string, article: Article): void {
    this.fresh = { text, article };
    this.record = undefined;
  }

  idOf(fragment: string): string | undefined {
    const headings = (this.fresh?.article ?? this.last)?.headings ?? [];
    const wanted = fragment.toLowerCase().replace(/^user-content-/, '');
    const id = (headings.find(([own]) => own === wanted) ?? headings.find(([, own]) => own === wanted))?.[1];
    if (!this.isEdited || !this.page || id === '') return id;
    if (this.editedIds?.page !== this.page)
      this.editedIds = { page: this.page, ids: idsOnPage(parseAudit(this.file, this.page)) };
    return this.editedIds.ids.includes(id ?? fragment) ? (id ?? fragment) : undefined;
  }

  /** Brings the page into line with its source and with the other documents. Gives whether anything changed. */
  settle(resolver: Resolver, options: ImportOptions): boolean {
    if (!this.exists) return false;
    const resolve = this.lookUpWith(resolver, options);
    const isCurrent = this.record?.references.every(({ kind, target, url, fault }) => {
      const now = resolve(kind, target);
      return now.url === url && now.fault === fault;
    });
    if (isCurrent) return false;

    const text = this.fresh?.text ?? this.last?.text ?? '';
    const article = this.fresh?.article ?? articleOf(this.source, text);
    if (!('tree' in article)) return this.refuse(reasonOf(article));
    const { page, references } = draftOf(article, resolve);
    const tooMuch = beyondLimits(this.file, page);
    if (tooMuch) return this.refuse(`Its page would not pass "check". ${reasonOf({ ...tooMuch, line: 1 })}`);
    const merged = this.withEdits(page, options);
    if (typeof merged !== 'string') return this.refuse(merged.refusal);
    const { headings, front } = article;
    this.record = { version: 1, source: this.source, date: front.date, headings, references, text, page };
    this.page = merged;
    return true;
  }

  /** Code moves all the time, so a link into it is left alone while the source is the same and the link is whole. */
  private lookUpWith(resolver: Resolver, { relink }: ImportOptions): (kind: Kind, target: string) => Answer {
    const earlier = new Map(this.last?.references.map((each) => [`${each.kind} ${each.target}`, each]));
    return (kind, target) => {
      const known = earlier.get(`${kind} ${target}`);
      const { url, fault } = known ?? {};
      const kept = { ...(url && { url }), ...(fault && { fault }) };
      const isCode = url?.startsWith('/code/');
      if (known && !this.isNamed && (isCode || kind === 'symbol' || kind === 'image')) return kept;
      if (url && isCode && !fault && !relink && !this.fresh && resolver.stillLeads(this, url)) return kept;
      const answer = resolver.answer(this, kind, target);
      if (known && !this.isNamed && answer.url?.startsWith('/code/')) return kept;
      return kind === 'image' && !answer.url && url && resolver.stillLeads(this, url) ? kept : answer;
    };
  }

  private withEdits(page: string, { keepEdits }: ImportOptions): string | { refusal: string } {
    const { found, last, file } = this;
    if (found === undefined || !last || !this.isEdited) return page;
    if (page === last.page) return found;
    // A mended link changes no word, so it may go into an edited line, and gives way to the edit where it cannot.
    const { text, clashes } = merge(last.page, found, page, this.fresh ? LINES : WORDS);
    if (this.fresh && clashes.length > 0 && !keepEdits) {
      const where = `${file}:${clashes.join(', ')}`;
      const advice = 'Make the change on the page yourself, then import it with --keep-edits.';
      return { refusal: `It has changed where its page was edited, at ${where}. ${advice}` };
    }
    const [before, after] = [found, text].map((each) => parseAudit(file, each));
    const reworded = before.claims.find(
      ({ id, text: words }) => after.claims.find((claim) => claim.id === id)?.text !== words,
    );
    if (!reworded && after.problems.length <= before.problems.length) return text;
    if (!this.fresh || keepEdits) return found;
    const harm = reworded ? `reword the claim "${reworded.id}" in` : 'break';
    return {
      refusal: `Its changes would ${harm} ${file}. Make them there yourself, then import it with --keep-edits.`,
    };
  }

  /** Goes back to the page as it was found. */
  private refuse(reason: string): boolean {
    const wasFresh = this.fresh !== undefined;
    this.refusal ??= reason;
    this.fresh = undefined;
    this.page = this.found;
    this.record = this.last;
    return wasFresh;
  }
}
