// The trial's project of another game: an engine for Hearts, tested by node:test, with its audits in Markdown.
import assert from 'node:assert/strict';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Report } from '../report/types.ts';

export interface Installed {
  home: string;
  /** Runs the installed command, and gives what it printed. It rejects unless the exit code is 0. */
  cli(...args: string[]): Promise<string>;
  /** Runs `serve` with these arguments for as long as `visit` takes. */
  serving(args: string[], visit: (url: string) => Promise<void>): Promise<void>;
}

const CLAIM = 'tricks.winner';
const ENGINE = 'src/tricks.ts';

const FILES = {
  [ENGINE]: `export interface Card {
  suit: string;
  rank: number;
}

/** @rule ${CLAIM} */
export function beats(card: Card, best: Card): boolean {
  return card.suit === best.suit && card.rank > best.rank;
}
`,
  'test/tricks.test.ts': `import assert from 'node:assert/strict';
import { test } from 'node:test';
import { beats } from '../src/tricks.ts';

test('only a higher card of the suit led takes the trick @rule ${CLAIM}', () => {
  const led = { suit: 'clubs', rank: 9 };
  assert.equal(beats({ suit: 'clubs', rank: 10 }, led), true);
  assert.equal(beats({ suit: 'clubs', rank: 8 }, led), false);
  assert.equal(beats(led, led), false);
  assert.equal(beats({ suit: 'spades', rank: 14 }, led), false);
});
`,
  'docs/TRICKS.md': `# Taking a trick

Date: 2026-11-02

The highest card of the suit that was led takes the trick.

See \`beats\` in \`${ENGINE}\`, and [the scoring](SCORING.md).
`,
  'docs/SCORING.md': `# Scoring

Date: 2026-11-03

A heart is worth a point, and the game goes on while every score is < 100.
`,
};

async function statusOf({ cli }: Installed, id: string): Promise<string | undefined> {
  const { claims } = JSON.parse(await cli('report', '--json')) as Report;
  return claims.find((claim) => claim.id === id)?.status;
}

/** The status that the served audit's page gives the claim. */
async function shownStatus(url: string): Promise<string | undefined> {
  const page = await (await fetch(`${url}/audits/tricks/`)).text();
  assert.match(page, /<title>[^<]*Hearts/);
  assert.match(page, /href="\/audits\/scoring\/"/);
  return new RegExp(`id="${CLAIM}"[^]*?data-status="(\\w+)"`).exec(page)?.[1];
}

export async function auditAnotherGame(installed: Installed): Promise<void> {
  const { home, cli, serving } = installed;
  await cli('init', '--title', 'Hearts');
  for (const [name, text] of Object.entries(FILES)) {
    mkdirSync(dirname(join(home, name)), { recursive: true });
    writeFileSync(join(home, name), text);
  }
  await cli('import', 'docs/TRICKS.md', 'docs/SCORING.md');
  await cli('claim', 'tricks', 'The highest card', '--id', CLAIM, '--basis', 'policy');
  await cli('check');
  await cli('test');
  assert.equal(await statusOf(installed, CLAIM), 'executed');
  await cli('prove');
  assert.equal(await statusOf(installed, 'example.hand-limit'), 'proven');
  await serving(['--root', '.'], async (url) => assert.equal(await shownStatus(url), 'proven'));

  writeFileSync(join(home, ENGINE), readFileSync(join(home, ENGINE), 'utf8').replace('rank >', 'rank <'));
  await assert.rejects(cli('test'), { code: 1 });
  await serving(['--root', '.'], async (url) => assert.equal(await shownStatus(url), 'failing'));
}
