import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { distinct } from '../../../engine/internal.ts';
import { ClaimLink, useClaims } from '../table/claims.tsx';
import { toggled } from './paths.ts';
import { Group, Tick } from './stage/fields.tsx';

interface ClaimsProps {
  /** The claims that the log cites. */
  cited: readonly string[];
  chosen: readonly string[];
  onChange(chosen: string[]): void;
}

export function Claims({ cited, chosen, onChange }: ClaimsProps): JSX.Element {
  const claims = useClaims();
  const [others, setOthers] = useState(chosen);
  const [typed, setTyped] = useState('');
  const [unknown, setUnknown] = useState('');
  const add = (event: Event): void => {
    event.preventDefault();
    const id = typed.trim();
    const known = Object.hasOwn(claims, id);
    setUnknown(known ? '' : id);
    if (!known) return;
    setOthers([...others, id]);
    onChange(distinct([...chosen, id]));
    setTyped('');
  };
  return (
    <Group legend="Which claims does it show?">
      <p class="dt-hint">The log cites these. Tick one only if the fixture would fail were that rule broken.</p>
      {distinct([...cited, ...others]).map((id) => (
        <div key={id}>
          <Tick control={`claim:${id}`} checked={chosen.includes(id)} onToggle={() => onChange(toggled(chosen, id))}>
            <b>{id}</b> {claims[id]?.text} <ClaimLink id={id} />
          </Tick>
        </div>
      ))}
      <form class="dt-row" onSubmit={add}>
        <input
          type="text"
          class="sb-long"
          list="sb-claims"
          aria-label="Another claim, by its id"
          placeholder="Another claim, by its id"
          data-control="other-claim"
          value={typed}
          onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        />
        <button type="submit">Add</button>
        <datalist id="sb-claims">
          {Object.keys(claims).map((id) => (
            <option key={id} value={id} />
          ))}
        </datalist>
      </form>
      {unknown && (
        <p class="dt-refusal" role="alert">
          No claim has the id “{unknown}”.
        </p>
      )}
    </Group>
  );
}
