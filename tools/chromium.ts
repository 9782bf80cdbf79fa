import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { PACKAGE_ROOT } from './files.ts';
import { findProgram, installAny, isFile, succeeds } from './programs.ts';

const require = createRequire(join(PACKAGE_ROOT, 'package.json'));

/** The headless shell comes first, since it opens a page at much less cost. */
const PACKAGES = ['chromium-headless-shell', 'chromium'];
const COMMANDS = [...PACKAGES, 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome', 'chrome.exe'];

const USUAL_PLACES = [
  '/usr/bin/chromium',
  '/usr/bin/chromium-browser',
  '/snap/bin/chromium',
  '/opt/google/chrome/chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  ...[process.env.PROGRAMFILES, process.env['PROGRAMFILES(X86)'], process.env.LOCALAPPDATA].flatMap((folder) =>
    folder ? [join(folder, 'Google', 'Chrome', 'Application', 'chrome.exe')] : [],
  ),
];

/** With no graphics card to use, Chromium would emulate one at a cost in CPU. */
export const CHROMIUM_FLAGS = ['--disable-gpu'];

function playwrightsChromium(): string | undefined {
  const { chromium } = require('playwright-core') as typeof import('playwright-core');
  return [chromium.executablePath()].find(isFile);
}

/** The browser's path: the CHROMIUM_PATH setting, then PATH, then the usual places. Undefined if there is none. */
export function findChromium(env: NodeJS.ProcessEnv = process.env): string | undefined {
  return findProgram(env, 'CHROMIUM_PATH', COMMANDS, USUAL_PLACES) ?? playwrightsChromium();
}

/** Finds Chromium, or installs it: with apt-get as root, and otherwise with Playwright's installer. */
export function ensureChromium(): string | undefined {
  const found = findChromium();
  if (found) return found;
  console.log('Chromium was not found; installing it.');
  installAny(PACKAGES);
  const installer = join(dirname(require.resolve('playwright-core/package.json')), 'cli.js');
  if (!findChromium()) succeeds(process.execPath, installer, 'install', 'chromium', '--no-shell');
  return findChromium();
}
