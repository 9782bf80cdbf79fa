import { existsSync, realpathSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { UsageError } from '../commands/options.ts';
import { readText, relativePath } from '../files.ts';
import type { ClaimReport, Place, Report } from '../report/types.ts';
import { counted, indent } from '../terminal.ts';
import { REFERENCE_NOTE, formatSaying, section } from './text.ts';

const MOST_NEARBY = 3;

export interface Spot extends Place {
  lines: string[];
}

/** What `why --json` prints. */
export interface Explanation extends Place {
  /** The innermost anchor's first. `link` says how the line bears on the claim. */
  claims: (ClaimReport & { link: string })[];
  /** The closest anchors in the file, when no claim covers the line. */
  nearby: (Place & { symbol: string; claim: string })[];
}

/** `FILE:LINE`, from here or from the root. A column, as editors and stack traces add, is ignored. */
export function findSpot(root: string, given: string): Spot {
  const [, name, digits] = /^(.+?):(\d+)(?::\d+)?$/.exec(given) ?? [];
  if (!name) throw new UsageError(`"${given}" is not FILE:LINE, such as engine/index.ts:12.`);
  const isFile = (path: string): boolean => existsSync(path) && statSync(path).isFile();
  const paths = [resolve(name), resolve(root, name)].filter(isFile);
  if (paths.length === 0) throw new UsageError(`There is no file "${name}".`);
  const file = paths.map((path) => relativePath(root, realpathSync(path))).find((each) => !each.startsWith('../'));
  if (!file) throw new UsageError(`"${name}" is outside the project at ${root}.`);
  const lines = readText(resolve(root, file)).replace(/\n$/, '').split('\n');
  const line = Number(digits);
  if (line < 1 || line > lines.length) {
    throw new UsageError(`${file} has ${counted(lines.length, 'line')}, so there is no line ${line}.`);
  }
  return { file, line, lines };
}

/** A line of a doc comment stands for the declaration under it. */
function pastComment({ line, lines }: Spot): number {
  const offset = lines.slice(line - 1).findIndex((text) => !/^\s*(\*|\/\*\*(?!.*\*\/\s*\S))/.test(text));
  return line + Math.max(0, offset);
}

function anchored({ claims }: Report, spot: Spot): Explanation['claims'] {
  const line = pastComment(spot);
  return claims
    .flatMap((claim) => claim.anchors.map((anchor) => ({ claim, anchor })))
    .filter(({ anchor }) => anchor.file === spot.file && anchor.line <= line && line <= anchor.endLine)
    .sort((a, b) => a.anchor.endLine - a.anchor.line - (b.anchor.endLine - b.anchor.line))
    .map(({ claim, anchor }) => ({ ...claim, link: `The line is in its anchor ${anchor.symbol}.` }));
}

function otherLink(claim: ClaimReport, { fixtures }: Report, { file, line, lines }: Spot): string | undefined {
  if (
    claim.file === file &&
    claim.line <= line &&
    !lines
      .slice(claim.line - 1, line - 1)
      .join()
      .includes('</Claim>')
  ) {
    return 'It is written here.';
  }
  const listing = fixtures.find((fixture) => fixture.file === file && fixture.claims.includes(claim.id));
  if (listing) return listing.reference ? 'This reference position lists it.' : 'This fixture lists it.';
  if (claim.tests.some((test) => test.file === file && test.line === line)) return 'This test names it.';
  const words: string[] = lines[line - 1].match(/[a-z0-9-]+(\.[a-z0-9-]+)+(?=['"`])/g) ?? [];
  return [claim.id, ...claim.aliases].some((name) => words.includes(name)) ? 'The line cites it.' : undefined;
}

export function explain(report: Report, spot: Spot): Explanation {
  const { file, line } = spot;
  const others = report.claims.flatMap((claim) => {
    const link = otherLink(claim, report, spot);
    return link ? { ...claim, link } : [];
  });
  const claims = [...anchored(report, spot), ...others].filter(
    ({ id }, index, all) => all.findIndex((each) => each.id === id) === index,
  );
  const nearby = (claims.length > 0 ? [] : report.claims)
    .flatMap(({ id, anchors }) => anchors.map((anchor) => ({ ...anchor, claim: id })))
    .filter((anchor) => anchor.file === file)
    .sort((a, b) => Math.max(a.line - line, line - a.endLine) - Math.max(b.line - line, line - b.endLine))
    .slice(0, MOST_NEARBY)
    .map((anchor) => ({ file, line: anchor.line, symbol: anchor.symbol, claim: anchor.claim }));
  const references = new Set(report.fixtures.flatMap(({ id, reference }) => (reference ? id : [])));
  for (const claim of claims) if (claim.fixtures.some((id) => references.has(id))) claim.link += ` ${REFERENCE_NOTE}`;
  return { file, line, claims, nearby };
}

export function formatExplanation({ file, line, claims, nearby }: Explanation): string {
  if (claims.length === 0) {
    const rows = nearby.map((anchor) => `${anchor.file}:${anchor.line}  ${anchor.symbol}  ${anchor.claim}`);
    return [`No claim covers ${file}:${line}.`, ...section('The nearest anchors', rows)].join('\n\n');
  }
  return claims
    .map((claim) => `${formatSaying(claim)}\n${indent(`${claim.link}\nStatus: ${claim.status}. ${claim.reason}`, 2)}`)
    .join('\n\n');
}
