import type { ComponentChildren, JSX } from 'preact';
import { EvidenceList } from '../components/Evidence.tsx';
import { Mark } from '../components/Mark.tsx';
import type { Evidence } from '../lib/evidence.ts';
import { auditHref, claimHref } from '../lib/links.ts';
import { capitalised, inWords } from '../lib/words.ts';
import { Modal } from '../table/Modal.tsx';
import type { Address } from './address.ts';
import type { Heading, Share } from './Group.tsx';
import { cellOf, type Column, type Row } from './rows.ts';
import { useJson, type Loaded } from './use-json.ts';

const WORST_FIRST = [
  'failed',
  'failing',
  'open',
  'stale',
  'needs-review',
  'missing',
  'stated',
  'not-run',
  'not-reviewed',
  'anchored',
  'partial',
  'tested',
  'executed',
];

interface Props {
  columns: Heading[];
  column: Column;
  onOpen: (cell: Partial<Address>) => void;
}

function useEvidence(audit: string): Loaded<Record<string, Evidence>> {
  return useJson(`/matrix/audits/${audit}.json`);
}

function reasonFor(evidence: Evidence | undefined, column: Column): string {
  return capitalised((column === 'status' ? evidence?.reason : evidence?.facets[column].reason) ?? '');
}

function Tabs({ columns, column, onOpen, row }: Props & { row?: Row }): JSX.Element {
  return (
    <div class="tabs" role="group" aria-label="Column">
      {columns.map(({ id, label }) => (
        <button type="button" aria-pressed={id === column} onClick={() => onOpen({ cell: id })}>
          {row && <Mark of={cellOf(row, id)} quiet />} {label}
        </button>
      ))}
    </div>
  );
}

export function ClaimCell(props: Props & { row: Row }): JSX.Element {
  const { row, column } = props;
  const { data, error } = useEvidence(row.audit);
  const evidence = data?.[row.id];
  return (
    <>
      <h2 id="cell-title">{row.id}</h2>
      <p class="prose">{row.text}</p>
      <p class="aside-text">
        {row.basis === 'faq' ? 'FAQ' : inWords(row.basis)}
        {row.inferred && ' (inferred)'} · <a href={claimHref(row)}>Read it in its audit</a>
      </p>
      <Tabs {...props} />
      <p>
        <strong>
          <Mark of={cellOf(row, column)} />.
        </strong>{' '}
        {reasonFor(evidence, column)}
      </p>
      {error && <p class="failure">{error}</p>}
      {evidence && <EvidenceList evidence={evidence} facet={column === 'status' ? null : column} />}
    </>
  );
}

export function GroupCell(props: Props & { share: Share }): JSX.Element {
  const { share, column, onOpen } = props;
  const { data, error } = useEvidence(share.audit.id);
  const rank = (row: Row): number => WORST_FIRST.indexOf(cellOf(row, column)) + 1 || WORST_FIRST.length + 1;
  return (
    <>
      <h2 id="cell-title">{share.audit.label}</h2>
      <p class="aside-text">
        Its claims, the worst first · <a href={auditHref(share.audit.id)}>Read the audit</a>
      </p>
      <Tabs {...props} />
      {error && <p class="failure">{error}</p>}
      <ul class="ruled">
        {share.rows
          .toSorted((a, b) => rank(a) - rank(b))
          .map((row) => (
            <li>
              <button type="button" class="link" onClick={() => onOpen({ claim: row.id, group: '' })}>
                {row.id}
              </button>
              <p class="aside-text">
                <Mark of={cellOf(row, column)} />. {reasonFor(data?.[row.id], column)}
              </p>
            </li>
          ))}
      </ul>
    </>
  );
}

export function Drawer({ children, onClose }: { children: ComponentChildren; onClose: () => void }): JSX.Element {
  return (
    <Modal class="drawer" aria-labelledby="cell-title" onClose={onClose}>
      {(close) => (
        <>
          <button type="button" class="close" onClick={close}>
            Close
          </button>
          {children}
        </>
      )}
    </Modal>
  );
}
