import type { JSX } from 'preact';
import { distinct } from '../../../../engine/internal.ts';
import { foldHint, type Field } from '../fields/index.ts';
import { SortedFields, StatedTag, type Editor } from './FieldList.tsx';

function titlesOf({ fields }: Editor): string[] {
  return distinct(fields.flatMap(({ title }) => title ?? []));
}

/** Away from the map and the seat's card, a label must say where, or whose. */
function located({ rules }: Editor, field: Field): Field {
  const { control, seat } = field;
  const label = control.at
    ? `${rules.name(control.at)}: ${control.label}`
    : `${seat ? `${rules.name(seat)}: ` : ''}${control.label}`;
  return { ...field, control: { ...control, label } };
}

/** A fold for each pack's pieces, and for the decks and the rulings. */
export function Folds({ editor }: { editor: Editor }): JSX.Element {
  const fold = (title: string): JSX.Element => {
    const fields = editor.fields.filter((field) => field.title === title).map((field) => located(editor, field));
    const hint = foldHint(title);
    return (
      <details key={title} class="sb-fold" data-section={title}>
        <summary data-control={`fold:${title}`}>
          {title} <StatedTag fields={fields} />
        </summary>
        <div class="sb-group">
          {hint && <p class="dt-hint">{hint}</p>}
          <SortedFields editor={editor} name={title} fields={fields} />
        </div>
      </details>
    );
  };
  return <>{titlesOf(editor).map(fold)}</>;
}

function goTo(from: HTMLElement, title: string): void {
  const section = from.closest('.sb-stage')?.querySelector<HTMLElement>(`[data-section="${title}"]`);
  if (section instanceof HTMLDetailsElement) section.open = true;
  section?.scrollIntoView();
  (section?.querySelector<HTMLElement>(':scope > summary') ?? section)?.focus({ preventScroll: true });
}

/** The page is long, and a faction or module adds its fold far below the tick that brought it. */
export function Contents({ editor }: { editor: Editor }): JSX.Element {
  const titles = [...(editor.position.phase === 'setup' ? [] : ['Map', 'Seats']), ...titlesOf(editor)];
  return (
    <div class="dt-row sb-contents" role="group" aria-label="Go to">
      <b>Go to</b>
      {titles.map((title) => (
        <button
          key={title}
          type="button"
          class="sb-chip"
          data-control={`go:${title}`}
          onClick={({ currentTarget }) => goTo(currentTarget, title)}
        >
          {title}
        </button>
      ))}
    </div>
  );
}
