import { isTestPath } from '../anchors/test-files.ts';
import { SCRIPT_FILE } from '../catalog/ids.ts';
import { PROJECT_CODE, filesOf } from '../evidence/foreign/inputs.ts';
import { listFiles } from '../files.ts';
import { parseAll, type Parser } from '../parse-cache.ts';
import type { ClaimReport, Place } from '../report/types.ts';
import { FACETS, type Status } from '../report/vocabulary.ts';
import { counted, formatTable } from '../terminal.ts';
import { REFERENCE_NOTE, section } from './text.ts';
import type { Uncovered } from './uncovered.ts';

/** Engine code that runs the rules without being any. */
const MACHINERY = /^engine\/(kernel|staging|bots)\//;

const UNCOVERED: Parser<Uncovered[]> = {
  name: 'uncovered',
  code: ['tools/anchors', 'tools/query/uncovered.ts'],
  load: async () => (await import('./uncovered.ts')).findUncovered,
};

export interface Task extends Place {
  id: string;
  audit: string;
  status: Status;
  reason: string;
  action: string;
}

/** What `next --json` prints. The totals count what the limit leaves out as well. */
export interface NextReport {
  claims: Task[];
  uncovered: Uncovered[];
  totals: { claims: number; uncovered: number };
}

interface Weakness {
  /** Why the claim has it, if it does. */
  reason(claim: ClaimReport): string | undefined;
  action(claim: ClaimReport): string;
}

function atStatus(status: Status, action: Weakness['action']): Weakness {
  return { reason: (claim) => (claim.status === status ? claim.reason : undefined), action };
}

function inFacet(verdicts: readonly string[], action: Weakness['action']): Weakness {
  const reason = ({ facets }: ClaimReport): string | undefined => {
    const facet = FACETS.find(({ id }) => verdicts.includes(facets[id].verdict));
    return facet && `${facet.label}: ${facets[facet.id].reason}`;
  };
  return { reason, action };
}

const rerun = ({ audit }: ClaimReport): string => `dune-audit test --audit ${audit}`;
const review = ({ id }: ClaimReport): string => `dune-audit review ${id}`;

const WEAKEST_FIRST: readonly Weakness[] = [
  atStatus('failing', (claim) => `Mend the code or the test, then: ${rerun(claim)}`),
  inFacet(['failed'], ({ id }) => `Mend what fails: dune-audit show ${id}`),
  inFacet(['open'], ({ id }) => `Fix its open finding: dune-audit show ${id}`),
  atStatus('stated', ({ id }) => `Build it, and tag the code with @rule ${id}`),
  atStatus('anchored', (claim) =>
    claim.reason.startsWith('Not run')
      ? `Run its tests, or finish them: ${rerun(claim)}`
      : 'Write a fixture that lists it.',
  ),
  atStatus('stale', rerun),
  atStatus('tested', () => 'Write a fixture that reaches its anchor, or tag the code that does run.'),
  atStatus('executed', ({ id }) => `dune-audit prove --claim ${id}`),
  inFacet(['needs-review'], review),
  inFacet(['not-reviewed'], review),
];

/** Where a fixture is only a reference position, or another runner gave the results, the work is other. */
function foreignAction({ id, status, reason, anchors, tests, fixtures }: ClaimReport): string | undefined {
  const reports = [...new Set(tests.flatMap(({ reportedIn }) => reportedIn ?? []))];
  const isOpaque = anchors.every(({ opaque }) => opaque);
  const again = `dune-audit test --junit ${reports.join(' ') || 'FILE'}`;
  const note = fixtures.length > 0 ? ` ${REFERENCE_NOTE}` : '';
  if (status === 'anchored' && !reason.startsWith('Not run'))
    return `Write a test with @rule ${id} in its title.${note}`;
  if (['failing', 'stale', 'anchored'].includes(status) && (reports.length > 0 || (isOpaque && anchors.length > 0)))
    return `${status === 'stale' ? 'Run its tests again' : 'Make its tests pass'}, then: ${again}`;
  if (status !== 'tested') return undefined;
  if (isOpaque) return `Code in another language rises no higher. Review it: dune-audit review ${id}`;
  return `Write a Vitest or node:test test that reaches its anchor, or tag the code that does run.${note}`;
}

function tasksOf(claims: readonly ClaimReport[], isForeign: boolean): Task[] {
  const share = ({ proof }: ClaimReport): number => (proof?.total ? proof.killed / proof.total : 0);
  return claims
    .filter(({ status }) => status !== 'superseded')
    .map((claim) => ({ claim, rank: WEAKEST_FIRST.findIndex(({ reason }) => reason(claim) !== undefined) }))
    .filter(({ rank }) => rank >= 0)
    .sort((a, b) => a.rank - b.rank || share(a.claim) - share(b.claim))
    .map(({ claim, rank }) => {
      const { id, audit, file, line, status } = claim;
      const { reason, action } = WEAKEST_FIRST[rank];
      return {
        id,
        audit,
        file,
        line,
        status,
        reason: reason(claim) ?? '',
        action: (isForeign && foreignAction(claim)) || action(claim),
      };
    });
}

/** Rules before machinery, and the longest first. */
export async function uncoveredCode(root: string): Promise<Uncovered[]> {
  const all = listFiles(root);
  // Another project's engine may lie anywhere, unless it too keeps it in engine/.
  const engine = all.filter((file) => file.startsWith('engine/'));
  const code = engine.length > 0 ? engine : filesOf(PROJECT_CODE, all);
  const files = code.filter((file) => SCRIPT_FILE.test(file) && !isTestPath(file));
  const machinery = ({ file }: Uncovered): number => Number(MACHINERY.test(file));
  return (await parseAll(root, files, UNCOVERED))
    .flat()
    .sort((a, b) => machinery(a) - machinery(b) || b.endLine - b.line - (a.endLine - a.line));
}

export function agendaOf(
  claims: readonly ClaimReport[],
  uncovered: readonly Uncovered[],
  limit: number,
  isForeign: boolean,
): NextReport {
  const tasks = tasksOf(claims, isForeign);
  return {
    claims: tasks.slice(0, limit),
    uncovered: uncovered.slice(0, limit),
    totals: { claims: tasks.length, uncovered: uncovered.length },
  };
}

export function formatAgenda({ claims, uncovered, totals }: NextReport): string {
  const tasks = claims.map(({ id, status, reason, action }) => `${id} (${status}): ${reason}\n  ${action}`);
  const rows = uncovered.map(({ file, line, endLine, symbol }) => {
    return [`${file}:${line}`, symbol, counted(endLine - line + 1, 'line')];
  });
  const code = rows.length > 0 ? [formatTable(rows)] : [];
  const sections = [
    ...section(`The weakest evidence (${claims.length} of ${totals.claims})`, tasks),
    ...section(`Engine code that no claim covers (${uncovered.length} of ${totals.uncovered})`, code),
  ];
  return sections.join('\n\n') || 'Nothing is waiting.';
}
