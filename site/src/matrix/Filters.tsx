import type { JSX } from 'preact';
import { FOREIGN } from '../lib/foreign.ts';
import { basisChoices, type Address } from './address.ts';
import type { Choice, Terms } from './rows.ts';

interface Props {
  address: Address;
  terms: Terms;
  onChange: (change: Partial<Address>) => void;
}

export function Filters({ address, terms, onChange }: Props): JSX.Element {
  const selects: [key: keyof Address, label: string, choices: readonly Choice[]][] = [
    ['audit', 'Audit', terms.audits],
    ['source', 'Source', terms.sources],
    ['status', 'Status', terms.statuses],
    ['basis', 'Basis', basisChoices(terms)],
    ['facet', 'Facet', terms.facets],
    ['verdict', 'Verdict', terms.verdicts],
  ];
  return (
    <div class="filters" role="search" aria-label="Filter the claims">
      <div class="text">
        <label class="eyebrow" for="filter-q">
          Id or text
        </label>
        <input
          id="filter-q"
          type="search"
          placeholder={FOREIGN ? undefined : 'storm, battle.tie…'}
          value={address.q}
          onInput={({ currentTarget }) => onChange({ q: currentTarget.value })}
        />
      </div>
      {selects.map(([key, label, choices]) => (
        <div key={key}>
          <label class="eyebrow" for={`filter-${key}`}>
            {label}
          </label>
          <select
            id={`filter-${key}`}
            class={address[key] ? 'set' : undefined}
            value={address[key]}
            onChange={({ currentTarget }) => onChange({ [key]: currentTarget.value })}
          >
            <option value="">Any</option>
            {choices.map((choice) => (
              <option value={choice.id}>{choice.label}</option>
            ))}
          </select>
        </div>
      ))}
    </div>
  );
}
