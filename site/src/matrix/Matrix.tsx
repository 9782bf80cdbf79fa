import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { Tally } from '../../../tools/index.ts';
import { counted, figure } from '../lib/words.ts';
import { Weakest } from './Weakest.tsx';
import { EVERYTHING, FILTERS, isFiltered, matches, readAddress, writeAddress, type Address } from './address.ts';
import { ClaimCell, Drawer, GroupCell } from './Cell.tsx';
import { Filters } from './Filters.tsx';
import { Group, type Heading, type Share } from './Group.tsx';
import { countRows, countTally, type Column, type Row, type Terms } from './rows.ts';
import { useJson } from './use-json.ts';

/** A filter opens the audits that it leaves, unless that would draw more rows than this. */
const MOST_ROWS_OPENED = 120;

const SHORT_LABELS: Partial<Record<Column, string>> = {
  implementation: 'Impl.',
  advanced: 'Adv.',
  controls: 'Ctrls',
  privacy: 'Priv.',
  recovery: 'Recov.',
  documentation: 'Docs',
};

interface Props {
  terms: Terms;
  /** By audit. They fill the table until the claims arrive, and for a reader without scripts. */
  tallies: Record<string, Tally>;
}

function sharesOf({ terms, tallies }: Props, rows: Row[] | undefined): Share[] {
  return terms.audits
    .map((audit): Share => {
      const tally = tallies[audit.id];
      if (!rows && tally) return { audit, size: tally.claims, rows: [], count: (column) => countTally(tally, column) };
      const own = (rows ?? []).filter((row) => row.audit === audit.id);
      return { audit, size: own.length, rows: own, count: (column) => countRows(own, column) };
    })
    .filter(({ size }) => size > 0);
}

export function Matrix(props: Props): JSX.Element {
  const { terms, tallies } = props;
  const { data: rows, error } = useJson<Row[]>('/matrix/rows.json');
  const [address, setAddress] = useState(EVERYTHING);
  const [toggled, setToggled] = useState<Record<string, boolean>>({});
  useEffect(() => setAddress(readAddress(location.search, terms)), [terms]);

  function change(changes: Partial<Address>): void {
    const next = { ...address, ...changes };
    if (FILTERS.some((key) => next[key] !== address[key])) setToggled({});
    setAddress(next);
    history.replaceState(null, '', location.pathname + writeAddress(next));
  }

  const matching = useMemo(() => rows?.filter((row) => matches(row, address)), [rows, address]);
  const shares = sharesOf(props, matching);
  const total = Object.values(tallies).reduce((sum, { claims }) => sum + claims, 0);
  const superseded = shares.reduce((sum, { count }) => sum + (count('status').superseded ?? 0), 0);
  const shown = matching?.length ?? total;
  const filtered = isFiltered(address);
  const isExpanded = ({ audit }: Share): boolean =>
    toggled[audit.id] ?? (address.weak !== '' || (filtered && shown <= MOST_ROWS_OPENED));
  const allExpanded = shares.every(isExpanded);
  const toggleAll = (): void => setToggled(Object.fromEntries(shares.map(({ audit }) => [audit.id, !allExpanded])));

  const columns: Heading[] = [{ id: 'status', label: 'Status' }, ...terms.facets];
  const cell = { columns, column: (address.cell || 'status') as Column, onOpen: change };
  const openRow = rows?.find(({ id, aliases }) => id === address.claim || aliases.includes(address.claim));
  const openShare = rows && shares.find(({ audit }) => audit.id === address.group);

  return (
    <div class="matrix not-content panel" aria-busy={!rows && !error} data-pagefind-ignore>
      <Weakest rows={rows} chosen={address.weak} onChoose={(weak) => change({ ...EVERYTHING, weak })} />
      <Filters address={address} terms={terms} onChange={change} />
      <div class="tally">
        <p role="status">
          {filtered && `${figure(shown)} of `}
          {counted(total, 'claim')}, in {counted(shares.length, 'audit')}
          {superseded > 0 && `; ${figure(superseded)} superseded`}
        </p>
        {filtered && (
          <button type="button" class="link" onClick={() => change(EVERYTHING)}>
            Clear the filters
          </button>
        )}
        {shares.length > 0 && (
          <button type="button" class="link" onClick={toggleAll}>
            {allExpanded ? 'Collapse all' : 'Expand all'}
          </button>
        )}
      </div>
      {error && <p class="failure">{error}</p>}
      <table class="grid" aria-label="Coverage by audit and facet" style={{ '--columns': columns.length }}>
        <thead>
          <tr>
            <th scope="col">Audit and claim</th>
            {columns.map(({ id, label }) => (
              <th scope="col" aria-label={label}>
                <span class="long">{label}</span>
                <span class="short">{SHORT_LABELS[id] ?? label}</span>
              </th>
            ))}
          </tr>
        </thead>
        {shares.map((share) => (
          <Group
            key={share.audit.id}
            share={share}
            columns={columns}
            expanded={isExpanded(share)}
            onToggle={() => setToggled({ ...toggled, [share.audit.id]: !isExpanded(share) })}
            onOpen={change}
          />
        ))}
      </table>
      {shares.length === 0 && (
        <p class="nothing">{total > 0 ? 'No claim matches these filters.' : 'There are no claims yet.'}</p>
      )}
      {(openRow ?? openShare) && (
        <Drawer onClose={() => change({ claim: '', group: '', cell: '' })}>
          {openRow ? <ClaimCell {...cell} row={openRow} /> : openShare && <GroupCell {...cell} share={openShare} />}
        </Drawer>
      )}
    </div>
  );
}
