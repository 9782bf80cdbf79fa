import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { join, sep } from 'node:path';
import { expect, test } from 'vitest';
import { DIST } from './harness.ts';

const ORIGIN = 'http://site.invalid';

const read = (file: string) => readFileSync(join(DIST, file), 'utf8');

function attributes(html: string, name: string) {
  const found = html.matchAll(new RegExp(`<[a-z][^<>]*? ${name}="([^"]*)"`, 'g'));
  return [...found].map(([, value]) => value.replace(/&(amp|#38|#x26);/g, '&'));
}

test('every internal link, fragment and position in the built site leads somewhere', { timeout: 120_000 }, () => {
  const pages = readdirSync(DIST, { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.html'))
    .map((file) => `/${file.replaceAll(sep, '/')}`);
  const ids = new Map(pages.map((page) => [page, new Set(attributes(read(page), 'id'))]));
  const claims: Record<string, { href: string }> = JSON.parse(read('claims.json'));

  function leadsSomewhere(link: string, from: string) {
    const url = new URL(link, ORIGIN + from);
    if (url.origin !== ORIGIN) return true;
    const file = decodeURIComponent(url.pathname).replace(/\/$/, '/index.html');
    const fixture = url.searchParams.get('fixture');
    if (fixture && !existsSync(join(DIST, 'fixtures', `${fixture}.json`))) return false;
    return url.hash ? ids.get(file)?.has(decodeURIComponent(url.hash.slice(1))) : existsSync(join(DIST, file));
  }

  const links = [
    ...pages.flatMap((page) =>
      ['href', 'src'].flatMap((name) => attributes(read(page), name)).map((link) => [link, page]),
    ),
    ...Object.entries(claims).flatMap(([name, { href }]) =>
      [href, href.replace(/#.*/, `#${name}`)].map((link) => [link, '/claims.json']),
    ),
  ];
  expect(links.length).toBeGreaterThan(pages.length);
  expect(links.filter(([link, from]) => !leadsSomewhere(link, from))).toEqual([]);
});
