import type { JSX } from 'preact';
import type { Term } from '../../../tools/index.ts';
import { Mark } from './Mark.tsx';

interface Props {
  terms: readonly Term[];
  /** Shows each term with its shape. */
  marked?: boolean;
  /** Gives each term the id `<prefix>-<term>`, to be linked to. */
  prefix?: string;
}

export function Glossary({ terms, marked = false, prefix }: Props): JSX.Element {
  return (
    <dl class="glossary not-content panel">
      {terms.map(({ id, label, meaning }) => (
        <div id={prefix && `${prefix}-${id}`}>
          <dt>{marked ? <Mark of={id} label={label} /> : label}</dt>
          <dd>{meaning}</dd>
        </div>
      ))}
    </dl>
  );
}
