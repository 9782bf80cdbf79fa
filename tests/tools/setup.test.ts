import { join } from 'node:path';
import { expect, test } from 'vitest';
import { findChromium } from '../../tools/chromium.ts';
import { matchesLock } from '../../tools/scripts/bootstrap.js';
import { makeProject } from './project.ts';

test('Chromium is sought in the setting, then on PATH', () => {
  const { root } = makeProject({ 'bin/chromium': '', mine: '' });
  const PATH = join(root, 'bin');
  expect(findChromium({ PATH, CHROMIUM_PATH: join(root, 'mine') })).toBe(join(root, 'mine'));
  expect(findChromium({ PATH })).toBe(join(PATH, 'chromium'));
  expect(() => findChromium({ PATH, CHROMIUM_PATH: join(root, 'gone') })).toThrow('CHROMIUM_PATH');
});

test('packages are installed only when they differ from the lock', () => {
  const lock = (packages) => JSON.stringify({ packages });
  const { root, write } = makeProject({
    'package-lock.json': lock({ '': {}, a: { version: '2.0.0' }, windows: { version: '1.0.0', optional: true } }),
  });
  expect(matchesLock(root)).toBe(false);
  write('node_modules/.package-lock.json', lock({ a: { version: '1.0.0' } }));
  expect(matchesLock(root)).toBe(false);
  write('node_modules/.package-lock.json', lock({ a: { version: '2.0.0' } }));
  expect(matchesLock(root)).toBe(true);
});
