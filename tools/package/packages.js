import { existsSync, mkdirSync, readdirSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';

function packagesIn(folder) {
  if (!existsSync(folder)) return [];
  return readdirSync(folder)
    .filter((name) => !name.startsWith('.'))
    .flatMap((name) => (name.startsWith('@') ? readdirSync(join(folder, name)).map((own) => `${name}/${own}`) : name));
}

/** Every package that Node would find from `root`, by name. The nearest wins. */
export function visiblePackages(root) {
  const found = new Map();
  for (let folder = root; ; folder = dirname(folder)) {
    const modules = join(folder, 'node_modules');
    for (const name of packagesIn(modules)) if (!found.has(name)) found.set(name, join(modules, name));
    if (folder === dirname(folder)) return found;
  }
}

/** Lets code in `folder` import every package that code in `root` can. */
export function linkPackages(root, folder) {
  for (const [name, path] of visiblePackages(root)) {
    const link = join(folder, 'node_modules', name);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(path, link, 'junction');
  }
}
