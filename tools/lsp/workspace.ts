import { existsSync, realpathSync } from 'node:fs';
import { basename, dirname, isAbsolute, join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { watch } from 'chokidar';
import type { InitializeParams } from 'vscode-languageserver';
import { nearestProject } from '../commands/options.ts';
import { isListed, relativePath } from '../files.ts';

/** Stored results, which change a status and nothing else. */
const RESULTS = /^\.cache(\/(results|proof)(\/.*)?)?$/;

function pathOf(uri: string): string | undefined {
  try {
    return fileURLToPath(uri);
  } catch {
    return undefined;
  }
}

/** With the links among its folders followed. The file, and even its folders, may not be saved yet. */
function realPlace(path: string): string {
  const folder = dirname(path);
  if (folder === path) return path;
  return join(existsSync(folder) ? realpathSync(folder) : realPlace(folder), basename(path));
}

/** A project's folder, and the editor's names for its files. */
export class Workspace {
  readonly root: string;
  /** The root as the editor spells it, which may be through a link. */
  private readonly shown: string;

  constructor(given: string | undefined, { workspaceFolders, rootUri, rootPath }: InitializeParams) {
    const uris = [...(workspaceFolders ?? []).map(({ uri }) => uri), rootUri ?? ''];
    const folders = [...uris.map(pathOf), rootPath].filter((path): path is string => !!path && existsSync(path));
    if (folders.length === 0) folders.push(process.cwd());
    const projects = folders.flatMap((folder) => nearestProject(folder) ?? []);
    this.root = realpathSync(given ?? projects[0] ?? folders[0]);
    this.shown = [...projects, ...folders].find((folder) => realpathSync(folder) === this.root) ?? this.root;
  }

  /** Its path from the root, if it is a file that `check` would list. */
  fileOf(uri: string): string | undefined {
    const path = pathOf(uri);
    if (!path) return undefined;
    return [relativePath(this.shown, path), relativePath(this.root, realPlace(path))].find(
      (file) => file !== '' && !isAbsolute(file) && file.split('/').every(isListed),
    );
  }

  uriOf(file: string): string {
    return pathToFileURL(join(this.shown, file)).href;
  }

  /** `saved` gets no file when any may have changed. */
  watch(on: { saved(file?: string): void; results(): void; error(error: unknown): void }): void {
    const ignored = (path: string): boolean => {
      const file = relativePath(this.root, path);
      return !RESULTS.test(file) && !file.split('/').every(isListed);
    };
    watch(this.root, { ignoreInitial: true, ignored, ignorePermissionErrors: true, followSymlinks: false })
      .on('ready', () => on.saved())
      .on('error', on.error)
      .on('all', (_event, path) => {
        const file = relativePath(this.root, path);
        if (!RESULTS.test(file)) on.saved(file);
        else if (file !== '.cache') on.results();
      });
  }
}
