// Which kind of id belongs at a place. It goes by the text before it, since a file that is being typed seldom parses.
import { SOURCES_FILE } from '../catalog/ids.ts';

export type IdKind = 'claim' | 'source' | 'fixture';

const KEYS: Record<IdKind, string[]> = {
  claim: ['claims', 'claim', 'supersedes', 'refused', 'question', 'won-by', 'logged', 'not-logged'],
  source: ['sources', 'source', 'agrees', 'holders', 'foundIn', 'copy', 'reportedBy', 'reports'],
  fixture: ['fixture', 'probe'],
};

/** Enough for the longest list. */
const LOOK_BACK = 4000;

function kindOfKey(key: string | undefined): IdKind | undefined {
  return (Object.keys(KEYS) as IdKind[]).find((kind) => KEYS[kind].includes(key ?? ''));
}

function inMarkdown(before: string): IdKind | undefined {
  if (/[?&]fixture=$/.test(before)) return 'fixture';
  if (/\/sources\/?#$/.test(before)) return 'source';
  if (/(\]\(|\]: )(?!\w+:)[^\s()]*#$/.test(before)) return 'claim';
  return kindOfKey(/\b(\w+)=(?:\{\s*(?:\[\s*(?:(?:'[^'\n]*'|"[^"\n]*")\s*,\s*)*)?)?['"]$/.exec(before)?.[1]);
}

function inYaml(before: string): IdKind | undefined {
  const bare = before.replace(/(^|[ \t])#.*(?=\r?\n)/gm, '');
  const [, key, between] = /(?<![\w-])([\w-]+)['"]?:([\s\w./,'"[-]*)$/.exec(bare) ?? [];
  if (key === undefined) return undefined;
  const isValue = /^[ \t]+['"]?$/.test(between) || between.includes('[') || /\n\s*- +['"]?$/.test(between);
  return isValue ? kindOfKey(key) : undefined;
}

function inCode(before: string): IdKind | undefined {
  return /\bclaims?['"]?:\s*(\[[\s\w.,'"`-]*)?['"`]$/.test(before) ? 'claim' : undefined;
}

export function isCode(file: string): boolean {
  return /\.[cm]?[jt]sx?$/.test(file);
}

/** The kind of the id that starts at `start`, if its surroundings say. */
export function kindAt(file: string, text: string, start: number): IdKind | undefined {
  const before = text.slice(Math.max(0, start - LOOK_BACK), start);
  if (/@rule[ \t]+$/.test(before)) return 'claim';
  if (/\.mdx?$/.test(file)) return inMarkdown(before);
  if (file.endsWith('.yaml')) return inYaml(before);
  return isCode(file) ? inCode(before) : undefined;
}

/** Whether a source's own entry starts here. */
export function startsSource(file: string, text: string, start: number): boolean {
  return file === SOURCES_FILE && /(^\uFEFF?|\n)['"]?$/.test(text.slice(Math.max(0, start - 3), start));
}

/** The run of an id's characters around an offset. */
export function wordAt(text: string, offset: number): [start: number, end: number] {
  const isPart = (at: number): boolean => /[\p{L}\p{N}_./-]/u.test(text[at] ?? '');
  let [start, end] = [offset, offset];
  while (isPart(start - 1)) start--;
  while (isPart(end)) end++;
  return [start, end];
}
