import { posix } from 'node:path';
import type { ScannedFile } from '../../anchors/scan.ts';
import type { Project } from '../../catalog/project.ts';
import { isOurs } from '../freshness.ts';
import { readManifest } from './manifest.ts';

export type Runner = 'node' | 'vitest';

const OTHER_RUNNERS = /^(@jest\/globals|jest|mocha|ava|tap|tape|uvu|jasmine|bun:test|@playwright\/test)$/;

export function hasVitestConfig({ files }: Project): boolean {
  return files.some((file) => /^vite(st)?\.config\.[cm]?[jt]s$|^vitest\.workspace\./.test(file));
}

/** The files that a test imports by a relative path, among those that bear on claims or on tests. */
export function helpersOf({ code }: Project, { file, imports = [] }: ScannedFile): ScannedFile[] {
  const stem = (path: string): string => path.replace(/(\/index)?\.[cm]?[jt]sx?$/, '');
  const stems = imports.filter((name) => name.startsWith('.')).map((name) => stem(posix.join(file, '..', name)));
  return code.filter((each) => each.imports && stems.includes(stem(each.file)));
}

/** Told by what the file imports, or else by its helpers or its project. Undefined for one that cannot be run here. */
export function runnerOf(project: Project, file: string): Runner | undefined {
  if (isOurs(project.root)) return 'vitest';
  const scanned = project.code.find((each) => each.file === file);
  for (const { imports = [] } of scanned ? [scanned, ...helpersOf(project, scanned)] : []) {
    if (imports.includes('vitest')) return 'vitest';
    if (imports.includes('node:test')) return 'node';
    if (imports.some((name) => OTHER_RUNNERS.test(name))) return undefined;
  }
  const { script, packages } = readManifest(project.root);
  if (/\bvitest\b/.test(script) || project.files.some((each) => each.startsWith('vitest.'))) return 'vitest';
  if ([...packages, ...script.split(/\s+/)].some((name) => OTHER_RUNNERS.test(name))) return undefined;
  return packages.includes('vitest') || hasVitestConfig(project) ? 'vitest' : undefined;
}
