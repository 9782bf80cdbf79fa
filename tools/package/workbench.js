// Vitest, Vite and Astro treat whatever lies under node_modules as somebody else's finished code, and npm may
// replace that folder at any time. So an installed package does its heavy work in a copy, in the user's folder.
import { cpSync, existsSync, mkdirSync, readFileSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join, resolve, sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ROOT, stop } from '../scripts/bootstrap.js';
import { linkPackages, visiblePackages } from './packages.js';

const COPY = '.dune-audit';
const STAMP = '.copied-from';
/** Those that run Vite or write beside the code. */
const NEED_A_COPY = ['serve', 'test', 'prove', 'controls', 'simulate'];

/** Copies the package at `root` and links its dependencies, unless `copy` was made from this very installation. */
export function copyWorkbench(root, copy) {
  const stampFile = join(copy, STAMP);
  const packages = [...visiblePackages(root)];
  const stamp = JSON.stringify({ root, installed: statSync(join(root, 'package.json')).ctimeMs, packages });
  if (existsSync(stampFile)) {
    if (readFileSync(stampFile, 'utf8') === stamp) return;
    rmSync(copy, { recursive: true });
  } else if (existsSync(copy)) throw new Error('it is there already, and dune-audit did not make it');
  mkdirSync(copy);
  // Empty until the copy is whole, so that an interrupted one is made again.
  writeFileSync(stampFile, '');
  writeFileSync(join(copy, '.gitignore'), '*\n');
  for (const name of readdirSync(root)) {
    if (name !== 'node_modules') cpSync(join(root, name), join(copy, name), { recursive: true });
  }
  linkPackages(root, copy);
  writeFileSync(stampFile, stamp);
}

/** The CLI that should answer these arguments. Installed, it also keeps the rooms in the user's folder. */
export function cliFor(args) {
  const cliIn = (root) => pathToFileURL(join(root, 'tools/cli.ts'));
  if (!ROOT.split(sep).includes('node_modules')) return cliIn(ROOT);
  process.env.DUNE_AUDIT_DATA ||= resolve('.data/rooms.sqlite');
  if (!NEED_A_COPY.includes(args[0]) || args.includes('--help') || args.includes('-h')) return cliIn(ROOT);
  const copy = resolve(COPY);
  try {
    copyWorkbench(resolve(ROOT), copy);
  } catch (error) {
    stop(`The workbench could not be copied to ${copy}: ${error.message}.`);
  }
  return cliIn(copy);
}
