import { findProgram, installAny } from './programs.ts';

const COMMANDS = ['firefox-esr', 'firefox', 'firefox.exe'];

export function findFirefox(): string | undefined {
  return findProgram(process.env, 'FIREFOX_PATH', COMMANDS, ['/Applications/Firefox.app/Contents/MacOS/firefox']);
}

export function ensureFirefox(): string | undefined {
  if (!findFirefox()) {
    console.log('Firefox was not found; installing it.');
    installAny(['firefox-esr']);
  }
  return findFirefox();
}
