// Turns Markdown files into pages. Everything is worked out before anything is written.
import { existsSync, mkdirSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, join, posix } from 'node:path';
import { isCodeFile } from '../catalog/code-files.ts';
import { UsageError, requireWritable } from '../commands/options.ts';
import { isOurs } from '../evidence/freshness.ts';
import { runJobs, threadsFor } from '../pool.ts';
import type { Problem } from '../report/types.ts';
import { articleOf, type Article } from './article.ts';
import { Document, reasonOf, type ImportOptions } from './document.ts';
import { readInputs } from './inputs.ts';
import type { Kind } from './mentions.ts';
import { takeSlug } from './names.ts';
import { namesInAudits, readRecords, recordFile } from './record.ts';
import { Resolver } from './resolver.ts';

export type Outcome = 'created' | 'updated' | 'merged' | 'relinked' | 'unchanged';

export interface ImportResult {
  ok: boolean;
  pages: { source: string; slug: string; file: string; status: Outcome; date: string | null }[];
  refused: { source: string; reason: string }[];
  /** `line` is the source's. */
  unresolved: { source: string; line: number; kind: Kind; target: string; reason: string }[];
}

interface Job {
  source: string;
  text: string;
}

const FILES_PER_THREAD = 100;

async function articlesOf(jobs: readonly Job[]): Promise<Map<Job, Article | Problem>> {
  const threads = threadsFor(jobs.length, FILES_PER_THREAD);
  if (threads < 2) return new Map(jobs.map((job) => [job, articleOf(job.source, job.text)]));
  const articles = new Map<Job, Article | Problem>();
  const pool = {
    entry: 'tools/import/worker.ts',
    workerData: null,
    threads,
    isBrief: true,
    resourceLimits: { maxYoungGenerationSizeMb: 192 },
  };
  await runJobs(pool, jobs, (article: Article | Problem, job) => void articles.set(job, article));
  return articles;
}

function earlierDocuments(root: string): Document[] {
  return [...readRecords(root)].map(([slug, record]) => {
    if (record) return new Document(root, slug, record.source, record);
    const advice = 'Restore it, or delete it to part that page from its source.';
    throw new UsageError(`${recordFile(slug)} is damaged, or of another version. ${advice}`);
  });
}

/** A file that has moved is known by its name and its text. */
function documentOf(root: string, documents: readonly Document[], { source, text }: Job): Document | undefined {
  const hasMoved = ({ last, isNamed }: Document): boolean =>
    !isNamed &&
    last?.text === text &&
    posix.basename(last.source) === posix.basename(source) &&
    !existsSync(join(root, last.source));
  return documents.find((each) => each.source === source) ?? documents.find(hasMoved);
}

/** Another project's site lists any code that an audit links to; ours, only files with an anchor. */
async function listingsOf(root: string): Promise<(file: string) => boolean> {
  if (!isOurs(root)) return isCodeFile;
  const { code } = await (await import('../catalog/project.ts')).loadProject(root);
  const anchored = new Set(code.filter(({ anchors }) => anchors.length > 0).map(({ file }) => file));
  return (file) => anchored.has(file);
}

function outcomeOf({ found, page, last, record, isEdited }: Document): Outcome {
  if (found === undefined) return 'created';
  if (record?.text !== last?.text) return isEdited ? 'merged' : 'updated';
  return page === found ? 'unchanged' : 'relinked';
}

/** The page comes before its record: cut short between the two, the next import finds the change made already. */
function filesOf(root: string, document: Document, { pictures }: Resolver): [string, string | Buffer][] {
  const { slug, source, file, found, page, last, record, lineEnd } = document;
  if (!record || page === undefined) return [];
  const files: [string, string | Buffer][] = [];
  for (const { kind, url } of record.references) {
    const picture = kind === 'image' ? pictures.get(posix.basename(url ?? '')) : undefined;
    const copy = `audits/${slug}/${picture?.name}`;
    if (picture && !existsSync(join(root, copy))) files.push([copy, picture.bytes]);
  }
  if (page !== found) files.push([file, page.replaceAll('\n', lineEnd)]);
  if (record !== last || source !== last.source)
    files.push([recordFile(slug), `${JSON.stringify({ ...record, source }, null, 1)}\n`]);
  return files;
}

function write(root: string, files: readonly [string, string | Buffer][]): void {
  for (const [file] of files) requireWritable(root, file);
  for (const [file, contents] of files) {
    const path = join(root, file);
    const draft = join(dirname(path), '.import.tmp');
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(draft, contents);
    renameSync(draft, path);
  }
}

export async function importFiles(root: string, paths: string[], options: ImportOptions): Promise<ImportResult> {
  const inputs = readInputs(root, paths);
  const documents = earlierDocuments(root);
  const refused = inputs.flatMap((input) =>
    'refusal' in input ? { source: input.source, reason: input.refusal } : [],
  );
  const jobs = inputs
    .filter((input) => 'text' in input)
    .filter((job) => {
      const document = documentOf(root, documents, job);
      if (document) Object.assign(document, { source: job.source, isNamed: true });
      return document?.last?.text !== job.text || document.found === undefined;
    });

  const articles = await articlesOf(jobs);
  const taken = new Set(namesInAudits(root).map((name) => name.toLowerCase()));
  for (const job of jobs) {
    const { source, text } = job;
    const article = articles.get(job) as Article | Problem;
    if (!('tree' in article)) {
      refused.push({ source, reason: reasonOf(article) });
      continue;
    }
    const known = documents.find((each) => each.source === source);
    const document = known ?? new Document(root, takeSlug(source, taken), source);
    if (!known) documents.push(document);
    document.isNamed = true;
    document.take(text, article);
  }

  const resolver = new Resolver(
    root,
    documents.map(({ source }) => source),
    await listingsOf(root),
  );
  // A page that is refused or merged may lack a heading that another has just linked to.
  for (let isMoving = true; isMoving;) {
    resolver.targets.clear();
    for (const document of documents) if (document.exists) resolver.targets.set(document.source, document);
    const moved = documents.filter((document) => document.settle(resolver, options));
    isMoving = moved.some(({ isEdited, refusal }) => isEdited || refusal !== undefined);
  }
  write(
    root,
    documents.flatMap((document) => filesOf(root, document, resolver)),
  );

  for (const { source, refusal } of documents) if (refusal) refused.push({ source, reason: refusal });
  const shown = documents
    .filter(({ source }) => !refused.some((each) => each.source === source))
    .filter(({ isNamed, page, found }) => isNamed || page !== found);
  const pages = shown.map((document) => {
    const { source, slug, file, record } = document;
    return { source, slug, file, status: outcomeOf(document), date: record?.date ?? null };
  });
  const unresolved = shown.flatMap(({ source, record }) =>
    (record?.references ?? []).flatMap(({ line, kind, target, fault }) =>
      fault ? { source, line, kind, target, reason: fault } : [],
    ),
  );
  return { ok: refused.length === 0, pages, refused, unresolved };
}
