import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { relativePath } from '../files.ts';
import { readRecords } from '../import/record.ts';
import type { Problem } from '../report/types.ts';
import {
  AUDIT_FILE,
  FIXTURE_FILE,
  GLOSSARY_FILE,
  PASSAGES_FILE,
  PATCH_FILE,
  SETTINGS_FILE,
  SNAPSHOT_FILE,
  SOURCES_FILE,
  THINGS_FILE,
  TOPICS_FILE,
} from './ids.ts';
import type { Project } from './project.ts';

/** What may lie under audits/ and be neither audit nor fixture: our own files, pictures, code and a system's litter. */
const HARMLESS = [
  /^audits\/(review\.lock|findings\.lock|unproven\.lock|fixture\.schema\.json|simulated-games\.json|README\.md)$/,
  /\.(png|jpe?g|gif|svg|webp|avif|pdf|[cm]?[jt]sx?)$/i,
  /\/(Thumbs\.db|desktop\.ini|\._[^/]*|\.(?![^/]*\.(mdx?|ya?ml)$)[^/]*)$/i,
];

/** The name under which a file would be read, where its own name makes that plain. */
function meantName(file: string): string | undefined {
  return [
    file.replace(/\/index\.(mdx?|markdown)(\.txt)?$/i, '/index.mdx'),
    file.replace(/\/fixtures?\/\.?([^/]+?)(\.ya?ml)?(\.txt)?$/i, '/fixtures/$1.yaml'),
    file.replace(
      /\/(sources|topics|patches|project)\.ya?ml(\.txt)?$/i,
      (_, name: string) => `/${name.toLowerCase()}.yaml`,
    ),
  ].find((name) => name !== file && isRead(name));
}

function isRead(file: string): boolean {
  return (
    file === SOURCES_FILE ||
    file === SETTINGS_FILE ||
    file === TOPICS_FILE ||
    [AUDIT_FILE, FIXTURE_FILE, GLOSSARY_FILE, PASSAGES_FILE, PATCH_FILE, SNAPSHOT_FILE, THINGS_FILE].some((pattern) =>
      pattern.test(file),
    )
  );
}

function whyUnread(file: string, isLink: boolean): [message: string, suggestion: string] {
  if (isLink) return ['This link leads to a folder or to nothing, so it is never read.', 'Put the files here.'];
  const meant = meantName(file);
  if (meant) return ['This file is never read, because of its name.', `Rename it to ${meant}.`];
  if (isRead(file))
    return ['This file is never read, since its path is hidden or reserved.', 'Use no leading dot, and not "dist".'];
  const layout = 'An audit is audits/<audit>/index.mdx; a fixture, audits/<audit>/fixtures/<name>.yaml.';
  return ['This file is never read.', layout];
}

/** Whatever lies under audits/ and would be passed over in silence. */
export function strayFiles({ root, files, audits }: Project): Problem[] {
  const folder = join(root, 'audits');
  const listed = new Set(files);
  const slugs = new Set(audits.map(({ slug }) => slug));
  const entries = existsSync(`${folder}/`) ? readdirSync(folder, { recursive: true, withFileTypes: true }) : [];
  let imported: Set<string | undefined> | undefined;
  const isImported = (file: string): boolean =>
    (imported ??= new Set([...readRecords(root).values()].map((record) => record?.source))).has(file);
  return entries.flatMap((entry) => {
    const file = relativePath(root, join(entry.parentPath, entry.name));
    if (entry.isDirectory() || HARMLESS.some((pattern) => pattern.test(file))) return [];
    const stray = (message: string, suggestion: string): Problem[] => [
      { file, line: 1, code: 'stray-file', message, suggestion },
    ];
    if (!listed.has(file) || !isRead(file))
      return isImported(file) ? [] : stray(...whyUnread(file, entry.isSymbolicLink() && !listed.has(file)));
    const slug = (FIXTURE_FILE.exec(file) ?? SNAPSHOT_FILE.exec(file))?.[1];
    if (slug === undefined || slugs.has(slug)) return [];
    return stray(
      `This ${FIXTURE_FILE.test(file) ? 'fixture' : 'snapshot'} belongs to no audit.`,
      `Write audits/${slug}/index.mdx.`,
    );
  });
}
