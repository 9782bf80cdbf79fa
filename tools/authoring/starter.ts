// What `init` gives a project: its title, a source, and one audit that goes all the way to a proof.
import { stringify } from 'yaml';

export const EXAMPLE_FOLDER = 'audits/example';
export const EXAMPLE_CLAIM = 'example.hand-limit';

export interface Starter {
  title: string;
  date: string;
  /** The example's test uses the project's own runner, which would otherwise find the file and fail on it. */
  runner: 'node:test' | 'vitest';
}

const SOURCES = `# What the claims cite. "dune-audit new ID --source-kind rulebook" adds a source.
`;

const RULE = `/** @rule ${EXAMPLE_CLAIM} */
export function mayDraw(cardsInHand) {
  return cardsInHand < 4;
}
`;

function auditText(date: string): string {
  return `---
title: An example
date: ${date}
kind: engineering
topic: Examples
scope: One invented rule, to show the loop. Delete the folder ${EXAMPLE_FOLDER} when you have an audit of your own.
summary: A claim, the code that implements it, and a test that would notice if that code were wrong.
---

An audit states claims. This one is invented, so its basis is \`policy\`. A printed rule says \`basis="printed"\`, and cites a
source from \`audits/sources.yaml\`.

<Claim id="${EXAMPLE_CLAIM}" basis="policy">
  A player may draw a card only while holding fewer than four.
</Claim>

The comment in \`rule.mjs\` ties the claim to its code, and the title in \`rule.test.mjs\` ties it to a test.
`;
}

function testText(runner: Starter['runner']): string {
  return `import assert from 'node:assert/strict';
import { test } from '${runner}';
import { mayDraw } from './rule.mjs';

test('a hand of four is full @rule ${EXAMPLE_CLAIM}', () => {
  assert.equal(mayDraw(3), true);
  assert.equal(mayDraw(4), false);
});
`;
}

/** Each file's text, by path from the root. */
export function starterFiles({ title, date, runner }: Starter): Record<string, string> {
  return {
    'audits/project.yaml': stringify({ title }, { lineWidth: 0 }),
    'audits/sources.yaml': SOURCES,
    [`${EXAMPLE_FOLDER}/index.mdx`]: auditText(date),
    [`${EXAMPLE_FOLDER}/rule.mjs`]: RULE,
    [`${EXAMPLE_FOLDER}/rule.test.mjs`]: testText(runner),
  };
}
