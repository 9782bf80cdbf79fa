// Draws what a form's fields and options do. It is always in the page: nothing waits for a pointer to hover.
import { createContext, type Context, type JSX } from 'preact';
import { useContext } from 'preact/hooks';
import type { FieldOptions, Hint, Section, Value } from '../../../../engine/core.ts';
import { ClaimLink, HintLine, hintText, useClaims } from '../claims.tsx';
import type { Row } from './draft.ts';
import { fieldHint, optionHints, type Asking } from './explain.ts';

/** The form being drawn, which lets any control in it explain itself. */
export const OpenForm: Context<(Asking & { rows: readonly Row[] }) | null> = createContext<
  (Asking & { rows: readonly Row[] }) | null
>(null);

function claimOf(hint: Hint): string {
  return typeof hint === 'string' ? hint : hint[1];
}

export function useOptionHints(field: FieldOptions): (value: Value | undefined) => readonly Section[] {
  const form = useContext(OpenForm);
  return (value) => (form && value !== undefined ? optionHints(form, field, value) : []);
}

/** Fields that share a hint, such as one for each sector, show it at the first of them. */
export function FieldHint({ field }: { field: FieldOptions }): JSX.Element | null {
  const form = useContext(OpenForm);
  if (!form) return null;
  const hint = fieldHint(form, field);
  const first = form.rows.find((row) => String(fieldHint(form, row.field)) === String(hint));
  if (first && first.field.name !== field.name) return null;
  return (
    <p class="dt-hint" data-hint={field.name}>
      <HintLine hint={hint} />
    </p>
  );
}

/** What one option does. A chip is all one target, so there it goes without links, and names a rule's caveat itself. */
export function OptionHints({ sections, linked }: { sections: readonly Section[]; linked?: boolean }): JSX.Element {
  const claims = useClaims();
  const line = (hint: Hint): JSX.Element | string => {
    if (linked) return <HintLine hint={hint} />;
    const caveat = claims[claimOf(hint)]?.caveat;
    return hintText(hint, claims) + (caveat ? ` (${caveat})` : '');
  };
  return (
    <>
      {sections.map(({ heading, hints }) => (
        <small key={heading} class="dt-does">
          {heading && heading !== 'Effect' && <b>{heading}: </b>}
          {hints.map((hint) => [line(hint), ' '])}
        </small>
      ))}
    </>
  );
}

/** The links that a chosen chip has no room for, less the one that its field's hint has. */
export function OptionLinks({ field, value }: Row): JSX.Element | null {
  const form = useContext(OpenForm);
  if (!form || value === undefined || field.of === 'leader') return null;
  const claims = new Set(optionHints(form, field, value).flatMap(({ hints }) => hints.map(claimOf)));
  claims.delete(claimOf(fieldHint(form, field)));
  if (claims.size === 0) return null;
  return <p class="dt-hint">More on your choice: {[...claims].map((id) => [<ClaimLink key={id} id={id} />, ' '])}</p>;
}
