import { join } from 'node:path';
import { readText } from '../../files.ts';

interface Manifest {
  scripts?: Record<string, unknown>;
  dependencies?: object;
  devDependencies?: object;
}

/** What a project's package.json says of its tests. It need not have one. */
export function readManifest(root: string): { script: string; packages: string[] } {
  try {
    const { scripts, dependencies, devDependencies } = JSON.parse(readText(join(root, 'package.json'))) as Manifest;
    return { script: String(scripts?.test ?? ''), packages: Object.keys({ ...dependencies, ...devDependencies }) };
  } catch {
    return { script: '', packages: [] };
  }
}
