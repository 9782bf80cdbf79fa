import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { packs } from '../../engine/index.ts';
import { Forms } from '../../engine/kernel/index.ts';

test('docs/actions.md has one row for each action of every pack, with its claim, and no other', () => {
  const page = readFileSync(new URL('../../docs/actions.md', import.meta.url), 'utf8');
  const rows = [...page.matchAll(/^\| `([^`]+)` .*\| `([^`]+)` +\|$/gm)].map(([, type, claim]) => `${type}: ${claim}`);
  const forms = packs
    .flatMap((pack) => [...pack.parts, ...(pack.advanced ?? [])])
    .flatMap((part) => part.entries)
    .filter(({ shelf }) => shelf === Forms)
    .map(({ value }) => `${value.type}: ${value.claim}`);
  expect(rows.toSorted()).toEqual([...new Set(forms)].toSorted());
});
