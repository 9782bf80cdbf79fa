// Written out here because feed libraries need absolute addresses, and this site has none. Atom allows relative links.
import { createHash } from 'node:crypto';
import { CHANGE_KINDS, type AuditChange } from '../../../tools/report/changes.ts';
import { FOREIGN } from '../lib/foreign.ts';
import { anchorHref, href } from '../lib/links.ts';
import { longDate } from '../lib/words.ts';

const NAMESPACE = Buffer.from('7c0b6f0e5d3a4c1b9e42d6a8f1b37c55', 'hex');

/** A name-based UUID (version 5), which is the same on every host. */
function idOf(name: string): string {
  const bytes = createHash('sha1').update(NAMESPACE).update(name).digest();
  bytes[6] = (bytes[6] & 0x0f) | 0x50;
  bytes[8] = (bytes[8] & 0x3f) | 0x80;
  return `urn:uuid:${bytes.toString('hex', 0, 16).replace(/(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-')}`;
}

function escaped(text: string): string {
  return text.replace(/[^\P{Cc}\n\t]/gu, '').replace(/[<>&"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

function entryOf(change: AuditChange, scope: string): string {
  const { id, kind, question, title, before, reason, outdated, audit, anchor, claims, written, said } = change;
  const summary = [
    question,
    ...before.map((text) => `Before: ${text}`),
    reason,
    said && `Its source’s date is ${longDate(said)}.`,
    outdated && 'It has since been superseded.',
    kind !== 'audit' && claims.length > 0 && `Claims: ${claims.join(', ')}.`,
  ].filter(Boolean);
  return `  <entry>
    <id>${idOf(scope + id)}</id>
    <title>${escaped(`${CHANGE_KINDS[kind]}: ${title}`)}</title>
    <link href="${escaped(anchorHref(audit, anchor))}"/>
    <updated>${new Date(written).toISOString()}</updated>
    <category term="${kind}" label="${CHANGE_KINDS[kind]}"/>
    <summary>${escaped(summary.join('\n'))}</summary>
  </entry>
`;
}

/** `changes` are newest first. An entry is dated by its day of writing, which is when it was news. */
export function feedOf(changes: readonly AuditChange[], title = 'dune-audit'): string {
  // Two projects may use one name for different changes.
  const scope = FOREIGN ? `${title}/` : '';
  return `<?xml version="1.0" encoding="utf-8"?>
<feed xmlns="http://www.w3.org/2005/Atom" xml:lang="en">
  <id>${idOf(`${scope}changes`)}</id>
  <title>${escaped(title)}: what changed</title>
  <author><name>${escaped(title)}</name></author>
  <link rel="self" type="application/atom+xml" href="${escaped(href('/changes.xml'))}"/>
  <link rel="alternate" type="text/html" href="${escaped(href('/changes/'))}"/>
  <updated>${new Date(changes[0]?.written ?? 0).toISOString()}</updated>
${changes.map((change) => entryOf(change, scope)).join('')}</feed>
`;
}
