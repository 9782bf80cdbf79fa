import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

export const CLAIMS_PER_AUDIT = 10;

const SOURCES = 'rulebook: { title: Rulebook, kind: rulebook, scope: All of it., read: first-hand }\n';

function auditText(index: number, ids: readonly string[]): string {
  const claims = ids.map(
    (id, page) => `A paragraph leads up to rule ${page}, and says why it _matters_ at the table.

<Claim id="${id}" basis="printed" sources={['rulebook#p.${page + 1}']}>
  A player who holds more than ${page} spice pays ${index} of it to the bank.
</Claim>
`,
  );
  return `---
title: Audit ${index}
date: 2026-12-25
kind: source
topic: Topic ${index % 10}
scope: Generated rules.
summary: Each has one anchor.
---

${claims.join('\n')}`;
}

function sourceText(index: number, ids: readonly string[]): string {
  const rules = ids.map(
    (id, limit) => `/** @rule ${id} */
export function pay${limit}(spice: number): number {
  if (spice <= ${limit}) return spice;
  return Math.max(0, spice - ${index});
}
`,
  );
  return rules.join('\n');
}

/** Writes a project of so many audits, each with ten claims and a source file that anchors them. */
export function generateProject(root: string, audits: number): void {
  const write = (file: string, text: string): void => {
    mkdirSync(dirname(join(root, file)), { recursive: true });
    writeFileSync(join(root, file), text);
  };
  write('audits/sources.yaml', SOURCES);
  for (let index = 0; index < audits; index += 1) {
    const ids = Array.from({ length: CLAIMS_PER_AUDIT }, (_, rule) => `topic-${index}.rule-${rule}`);
    write(`audits/audit-${index}/index.mdx`, auditText(index, ids));
    write(`engine/rules-${index}.ts`, sourceText(index, ids));
  }
}
