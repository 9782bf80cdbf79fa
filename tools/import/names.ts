import { posix } from 'node:path';

const LONGEST = 80;
/** Folders of audits/ that are read as something else, or not at all. */
const RESERVED = ['dist', 'passages'];

/** Lower-case words joined by hyphens, or `otherwise` if the text has no Latin letter or digit. */
export function hyphenated(text: string, otherwise: string): string {
  const plain = text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
  const joined = plain.replace(/[^a-z0-9]+/g, '-').slice(0, LONGEST);
  return joined.replace(/^-|-$/g, '') || otherwise;
}

/** The name itself, or with the first number that frees it. It is added to `taken`. */
export function takeName(name: string, taken: Set<string>): string {
  let free = name;
  for (let number = 2; taken.has(free); number++) free = `${name}-${number}`;
  taken.add(free);
  return free;
}

/** From the file's name, and if that is taken, from its folder's too. */
export function takeSlug(source: string, taken: Set<string>): string {
  const { dir, name } = posix.parse(source);
  const own = hyphenated(name, 'audit');
  const isFree = !taken.has(own) && !RESERVED.includes(own);
  return takeName(isFree ? own : `${hyphenated(posix.basename(dir), 'imported')}-${own}`, taken);
}
