// Where a document's links and mentions lead on the site. A name with two meanings is listed, never guessed.
import { existsSync } from 'node:fs';
import { join, posix, resolve } from 'node:path';
import { decoded } from '../catalog/addresses.ts';
import { AUDIT_FILE } from '../catalog/ids.ts';
import { listFiles, readText, relativePath } from '../files.ts';
import { pictureAt, type Picture } from './images.ts';
import type { Kind } from './mentions.ts';
import type { Answer } from './page.ts';
import { declarationsIn, type Declaration } from './symbols.ts';

/** A document that has a page, or is about to. */
export interface Target {
  slug: string;
  source: string;
  /** The id on the page for a fragment of the document, or undefined if there is none. */
  idOf(fragment: string): string | undefined;
}

const MARKDOWN = /\.(md|markdown)$/i;
const TEST = /\.(test|spec)\.\w+$|(^|\/)(tests?|__tests__)\//;
/** A path, and after it a fragment, a line or a symbol. */
const PARTS = /^(.*?)(?:\?[^#]*)?(?:#(.*)|(?<=\.\w+)::?([^/]+))?$/s;

function ambiguous(files: readonly string[]): Answer {
  return { fault: `ambiguous: ${files.slice(0, 3).join(', ')}${files.length > 3 ? ' and others' : ''}` };
}

function codeUrl(file: string, line?: number): string {
  return `/code/${file.split('/').map(encodeURIComponent).join('/')}/${line ? `#L${line}` : ''}`;
}

export class Resolver {
  /** By source. */
  readonly targets = new Map<string, Target>();
  /** By name, those that any answer has led to. */
  readonly pictures = new Map<string, Picture>();
  private readonly files: Set<string>;
  private readonly byName = new Map<string, string[]>();
  private readonly lengths = new Map<string, number>();
  private declared?: Map<string, Declaration[]>;

  constructor(
    private readonly root: string,
    sources: readonly string[],
    /** Whether a file of the project can have a listing. */
    private readonly hasPage: (file: string) => boolean,
  ) {
    this.files = new Set(listFiles(root));
    for (const file of new Set([...this.files, ...sources])) {
      const name = posix.basename(file).toLowerCase();
      this.byName.set(name, [...(this.byName.get(name) ?? []), file]);
    }
  }

  answer(from: Target, kind: Kind, target: string): Answer {
    if (kind === 'symbol') return this.symbol(target);
    const [, written, fragment, place] = PARTS.exec(target.replace(/^file:\/\//, '')) ?? [];
    const path = decoded(written).replaceAll('\\', '/');
    if (/^\w\w+:|\0/.test(path)) return { fault: 'not an address that a page may have' };
    if (kind === 'image') return this.image(from, path);
    const within = decoded(fragment ?? place ?? '');
    if (path === '') return this.section(from, from, within);
    const found = this.find(from, path, kind);
    if (found.length !== 1) return found.length > 1 ? ambiguous(found) : { fault: 'no such file' };
    const [file] = found;
    const document = this.targets.get(file);
    if (document) return this.section(from, document, fragment === undefined ? '' : within);
    if (MARKDOWN.test(file)) return { fault: 'not imported' };
    if (AUDIT_FILE.test(file))
      return { url: file.replace(AUDIT_FILE, '/audits/$1/'), ...(within && { fault: 'leads to the top of the page' }) };
    return this.files.has(file) && this.hasPage(file)
      ? this.code(file, within)
      : { fault: 'the site has no page for it' };
  }

  /** Whether an earlier answer into the code, or a picture's copy, can still be followed. */
  stillLeads({ slug }: Target, url: string): boolean {
    if (url.startsWith('./')) return existsSync(join(this.root, 'audits', slug, url));
    const [, path = '', line = 0] = /^\/code\/(.+)\/(?:#L(\d+))?$/.exec(url) ?? [];
    return this.files.has(decoded(path)) && Number(line) <= this.lengthOf(decoded(path));
  }

  /** What a path would be from the document's folder, and then from the root. */
  private placesOf({ source }: Target, path: string): string[] {
    const near = relativePath(this.root, resolve(this.root, posix.dirname(source), path));
    return [near, posix.join('.', path)];
  }

  private find(from: Target, path: string, kind: Kind): string[] {
    const isThere = (file: string): boolean => this.targets.has(file) || this.files.has(file);
    const places = this.placesOf(from, path);
    const endings = kind === 'link' ? ['', '.md', '/README.md', '/index.md', '/index.mdx'] : [''];
    const exact =
      places.flatMap((place) => endings.map((ending) => posix.normalize(place + ending))).find(isThere) ??
      places.find((place) => existsSync(join(this.root, place)));
    if (exact) return [exact];
    const lower = path.toLowerCase();
    return (this.byName.get(posix.basename(lower)) ?? []).filter((file) => {
      if (places.some((place) => place.toLowerCase() === file.toLowerCase())) return true;
      // A path on the author's machine ends with the project's, and a mention may leave out the folders.
      if (/^([a-z]:)?\//.test(lower)) return file.includes('/') && path.endsWith(`/${file}`);
      return kind === 'file' && file.endsWith(`/${path}`);
    });
  }

  private section(from: Target, to: Target, fragment: string): Answer {
    const id = fragment === '' || fragment === 'top' ? '' : to.idOf(fragment);
    const page = `/audits/${to.slug}/`;
    if (id === undefined) return { ...(from !== to && { url: page }), fault: 'no such heading' };
    return { url: id ? `${from === to ? '' : page}#${id}` : page };
  }

  private lengthOf(file: string): number {
    const length = this.lengths.get(file) ?? readText(join(this.root, file)).trimEnd().split('\n').length;
    this.lengths.set(file, length);
    return length;
  }

  private code(file: string, place: string): Answer {
    const url = codeUrl(file);
    if (place === '') return { url };
    const line = Number(/^L?(\d+)/.exec(place)?.[1] ?? NaN);
    if (Number.isNaN(line)) return { url, ...this.symbol(place, file) };
    return line >= 1 && line <= this.lengthOf(file) ? { url: codeUrl(file, line) } : { url, fault: 'no such line' };
  }

  private symbol(written: string, file?: string): Answer {
    this.declared ??= declarationsIn(this.root, [...this.files]);
    const [name, owner] = written.split('.').reverse();
    const all = (this.declared.get(name) ?? []).filter(
      (each) => (file ? each.file === file : !TEST.test(each.file)) && (!owner || each.owner === owner),
    );
    // A plain word is too common to be taken for a method.
    const isExact = Boolean(file ?? owner);
    const ranks = [
      all.filter((each) => each.owner === null),
      all.filter(({ isField }) => !isField && (isExact || /[A-Z_]/.test(name))),
      isExact ? all : [],
    ];
    const best = ranks.find((rank) => rank.length > 0);
    if (!best) return { fault: 'no such symbol' };
    const [first] = best;
    if (!this.hasPage(first.file)) return { fault: 'the site has no page for it' };
    // Overloads stand together.
    const isOne = best.every((each) => each.file === first.file && each.owner === first.owner);
    return isOne
      ? { url: codeUrl(first.file, first.line) }
      : ambiguous(best.map((each) => `${each.file}:${each.line}`));
  }

  private image(from: Target, path: string): Answer {
    const found = this.placesOf(from, path)
      .map((place) => join(this.root, place))
      .find(existsSync);
    const picture = found && pictureAt(found);
    if (!picture) return { fault: found ? 'not a picture that the site can show' : 'no such file' };
    this.pictures.set(picture.name, picture);
    return { url: `./${picture.name}` };
  }
}
