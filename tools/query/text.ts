import type { Claim, ClaimReport, Reading } from '../report/types.ts';
import { citationText } from '../review/snapshot.ts';
import { indent, paint } from '../terminal.ts';

export const REFERENCE_NOTE =
  "A reference position is played on the bundled engine, and shows nothing of this project's code.";

/** A titled block, or none if there is nothing to put in it. */
export function section(title: string, lines: readonly string[]): string[] {
  return lines.length === 0 ? [] : [`${paint('bold', title)}\n${indent(lines.join('\n'), 2)}`];
}

export function formatReading({ id, text, holders, date, ...marks }: Reading): string {
  const notes = [
    marks.default && 'default',
    marks.superseded && 'superseded',
    marks.playable === false && 'not playable',
    date,
  ].filter(Boolean);
  const heldBy = holders.length > 0 ? `held by ${holders.join(', ')}` : 'our own';
  return `- ${id ? `${id}: ` : ''}${text} (${[...notes, heldBy].join('; ')})`;
}

export function formatHeading({ id, basis, inferred, mode, module, needs, file, line }: ClaimReport): string {
  const others = needs.map((packs) => packs.join(' or ')).filter((need) => need !== module);
  const notes = [
    inferred ? `${basis} (inferred)` : basis,
    mode && `${mode} game`,
    module && `module ${module}`,
    ...others.map((need) => `needs ${need}`),
  ];
  return `${paint('bold', id)}  ${notes.filter(Boolean).join(', ')}  ${paint('dim', `${file}:${line}`)}`;
}

function citing({ citations }: Claim): string[] {
  return citations.length > 0 ? [`Sources: ${citations.map(citationText).join(', ')}`] : [];
}

/** What a claim says, and on whose word. */
export function formatSaying(claim: ClaimReport): string {
  const lines = [claim.text, ...claim.readings.map(formatReading), ...citing(claim)];
  return `${formatHeading(claim)}\n${indent(lines.join('\n'), 2)}`;
}
