// The text with which a follow-up, a finding or a source starts.
import { stringify } from 'yaml';
import type { Finding, FollowUp } from '../report/history.ts';
import type { Claim, Source } from '../report/types.ts';

type Props = Record<string, string | string[] | null | undefined>;

export type ClaimDraft = Pick<Claim, 'id' | 'basis'> & Props;
export type FindingDraft = Pick<Finding, 'id' | 'title' | 'priority' | 'probe'> & Props;

/** Between plain quotes, MDX would end the text at a quote and decode an entity. */
export function propText(value: string | string[]): string {
  const quoted = (item: string): string => (/['\\\n]/.test(item) ? JSON.stringify(item) : `'${item}'`);
  if (Array.isArray(value)) return `{[${value.map(quoted).join(', ')}]}`;
  return /["&]/.test(value) ? `{${JSON.stringify(value)}}` : `"${value}"`;
}

function element(name: string, props: Props, body: string): string {
  const written = Object.entries(props).flatMap(([key, value]) => (value ? `${key}=${propText(value)}` : []));
  const line = `<${name} ${written.join(' ')}>`;
  const tag = line.length <= 120 ? line : `<${name}\n${written.map((prop) => `  ${prop}\n`).join('')}>`;
  return `${tag}\n${body}\n</${name}>`;
}

export function claimText(claim: ClaimDraft): string {
  return element('Claim', claim, '  State one rule, in a sentence that a fixture could prove wrong.');
}

export function followUpText(followUp: Omit<FollowUp, 'file' | 'line' | 'said'>, inside: readonly string[]): string {
  const body = ['Say what is new, and what it means at the table.', ...inside].join('\n\n');
  return element('FollowUp', { ...followUp }, `\n${body}\n`);
}

/** It is open as it stands, since `fails` says how `probeText` fails. */
export function findingText(finding: FindingDraft): string {
  const body = '  Say what the engine does, and what the rule asks.';
  return element('Finding', { ...finding, fails: 'Atreides: spice is 1' }, body);
}

/** A first fixture, in which the Atreides start Charity with 1 spice. */
export function fixtureText(claim: string, shows: string, steps: string): string {
  return `# yaml-language-server: $schema=../../fixture.schema.json
title: Replace this with a position that shows ${shows}
claims: [${claim}]
# A recorded fixture changes no claim's status. Remove this line once the expectations come from your rule.
recorded: true
position:
  seats: [atreides, emperor]
  phase: charity
  atreides: { spice: 1 }
steps:
${steps}`;
}

const PROBE_STEPS = `  # Expect the right result. "dune-audit run" then prints what to write in the finding's "fails".
  - expect: { atreides: { spice: 2 } }
`;

/** It takes no action, so no change to a rule can make it pass, or fail in another way. */
export function probeText(claim: string): string {
  return fixtureText(claim, 'the fault', PROBE_STEPS);
}

export function sourceText({ id, ...given }: Pick<Source, 'id' | 'title' | 'kind' | 'date' | 'url'>): string {
  const known = Object.fromEntries(Object.entries(given).filter(([, value]) => value !== null));
  const entry = { ...known, scope: 'Say what it covers, and how far it can be trusted.', read: 'first-hand' };
  const yaml = stringify({ [id]: entry }, { version: '1.1', singleQuote: true, lineWidth: 0 });
  return `${yaml.trimEnd()} # Or "reported", with reportedBy: [another-source].`;
}
