import { appendFileSync, mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { indent, paint } from '../terminal.ts';
import { CLI, LAUNCH, endingOf, startNode } from './children.ts';

export interface EvidenceStep {
  title: string;
  /** Node's arguments. */
  args: string[];
  /** What to say if it fails. That does not stop what follows, since the site shows it. */
  failure: string;
}

export const FIXTURES: EvidenceStep = {
  title: 'Running the fixtures',
  args: [CLI, 'test', 'audits'],
  failure: 'Some fixtures failed; the site will show which.',
};

export const TESTS: EvidenceStep = {
  title: 'Running the evidence',
  args: [CLI, 'test'],
  failure: 'Some tests failed; the site will show which.',
};

export const PROOF: EvidenceStep = {
  title: 'Proving the claims',
  args: [CLI, 'prove', '--quiet'],
  failure: 'The proof did not finish; the site will show it as not run.',
};

/** It installs no browser. */
export const CONTROLS: EvidenceStep = {
  title: 'Entering the fixtures at the table',
  args: [CLI, 'controls'],
  failure: 'Not every fixture was entered; the site will show which.',
};

export const BROWSER_TESTS: EvidenceStep = {
  title: 'Running the browser evidence',
  args: [LAUNCH, 'browser-evidence'],
  failure: 'Some browser tests failed; the site will show which.',
};

const MOST_LINES = 8;

/** Runs a step behind a server: a line on the terminal, and all that it prints in the log. */
export async function runQuietly({ title, args, failure }: EvidenceStep, log: string): Promise<void> {
  console.log(`  ${title}`);
  const { ok, output } = await endingOf(startNode(args, {}, ['ignore', 'pipe', 'pipe']));
  mkdirSync(dirname(log), { recursive: true });
  appendFileSync(log, `▸ ${title}\n${output}\n\n`);
  const lines = output.split('\n').filter((line) => (ok ? /^\W*(\(node:\d+\) )?\w*warn/i.test(line) : line.trim()));
  for (const line of lines.slice(-MOST_LINES)) console.error(indent(line, 4));
  if (!ok) console.error(paint('yellow', `    ${failure} The whole output is in ${log}`));
}
