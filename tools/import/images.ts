import { readFileSync, statSync } from 'node:fs';
import { parse } from 'node:path';
import { hashOf } from '../files.ts';
import { hyphenated } from './names.ts';

/** How each kind of picture starts. The site's build stops at a file that is not what its name says. */
const SIGNATURES = Object.entries({
  png: /^\x89PNG[^]{8}IHDR[^]{8}/,
  jpg: /^\xff\xd8\xff/,
  gif: /^GIF8[79]a/,
  webp: /^RIFF[^]{4}WEBP/,
  avif: /^[^]{4}ftypavi[fs]/,
  svg: /<svg\s[^>]*\b(viewBox|width)=/,
});

export interface Picture {
  /** It follows from the bytes, so a copy never replaces another. */
  name: string;
  bytes: Buffer;
}

export function pictureAt(path: string): Picture | undefined {
  if (!/\.(png|jpe?g|gif|webp|avif|svg)$/i.test(path) || !statSync(path).isFile()) return undefined;
  const bytes = readFileSync(path);
  const start = bytes.toString('latin1', 0, 2000);
  const [type] = SIGNATURES.find(([, signature]) => signature.test(start)) ?? [];
  if (!type) return undefined;
  return { name: `${hyphenated(parse(path).name, 'image')}-${hashOf(bytes).slice(0, 8)}.${type}`, bytes };
}
