import { stringify } from 'yaml';
import type { FrontMatter } from '../report/types.ts';
import { fixtureText } from './drafts.ts';

export interface Outline extends Pick<FrontMatter, 'title' | 'date' | 'kind' | 'topic'> {
  slug: string;
  claim: string;
}

const NEEDS_NOTE = `{/* List the factions and modules that the rules need in "needs", above. A claim may have its own: needs={['homeworlds', 'ecaz or moritani']}. */}\n\n`;

function auditText({ slug, claim, ...front }: Outline, hasFixture: boolean): string {
  const prompts = {
    ...(hasFixture && { needs: [] }),
    scope: 'Say what is and is not covered.',
    summary: 'Give the findings in a sentence or two.',
  };
  const frontMatter = stringify({ ...front, ...prompts }, { version: '1.1', singleQuote: true, lineWidth: 0 });
  return `---
${frontMatter}---

Say what is in question, and why it matters at the table.

{/* For a printed rule, write basis="printed" sources={['source-id#page']}, with an id from audits/sources.yaml. */}

${hasFixture ? NEEDS_NOTE : ''}<Claim id="${claim}" basis="policy">
  State one rule, in a sentence that a ${hasFixture ? 'fixture' : 'test'} could prove wrong.
</Claim>
${hasFixture ? `\n<Position fixture="${slug}/example" />\n` : ''}`;
}

const EXAMPLE_STEPS = `  - atreides: charity
    expect: { atreides: { spice: 2 } }
`;

/** The text of a new audit and of its first fixture, by path from the root. */
export function scaffold(outline: Outline, hasFixture: boolean): Record<string, string> {
  return {
    [`audits/${outline.slug}/index.mdx`]: auditText(outline, hasFixture),
    ...(hasFixture && {
      [`audits/${outline.slug}/fixtures/example.yaml`]: fixtureText(outline.claim, 'the claim', EXAMPLE_STEPS),
    }),
  };
}
