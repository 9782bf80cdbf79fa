import { Fragment, type JSX } from 'preact';
import type { Position } from '../../../../engine/staging/index.ts';
import { ClaimLink } from '../../table/claims.tsx';
import type { Field, FieldValue, Setting } from '../fields/field.ts';
import { Choice, Count, List, Text, Tick } from './fields.tsx';

export interface Editor extends Setting {
  fields: readonly Field[];
  change(position: Position): void;
}

interface FieldsProps {
  editor: Editor;
  fields: readonly Field[];
}

function inputOf({ position, change }: Editor, field: Field): JSX.Element {
  const { control, value } = field;
  const name = field.path.join('.');
  const onChange = (next: FieldValue): void => change(field.write(position, next));
  const props = { key: name, name, label: control.label, onChange };
  if ('count' in control) return <Count {...props} {...control.count} value={value as number} />;
  if ('list' in control)
    return <List {...props} options={control.list} most={control.most} value={value as string[]} />;
  if ('text' in control) return <Text {...props} {...control.text} value={value as string | undefined} />;
  if ('choice' in control)
    return <Choice {...props} options={control.choice} none={control.none} value={value as string | undefined} />;
  return (
    <Tick key={name} control={name} checked={value === true} onToggle={() => onChange(!value)}>
      {control.label}
    </Tick>
  );
}

export function Fields({ editor, fields }: FieldsProps): JSX.Element {
  const line = (field: Field, index: number): JSX.Element | null => {
    const { control, row, claim, path } = field;
    if (row)
      return fields[index - 1]?.row === row ? null : (
        <div key={row} class="dt-row" role="group" aria-label={control.label}>
          {fields.filter((other) => other.row === row).map((other) => inputOf(editor, other))}
        </div>
      );
    if (claim)
      return (
        <div key={path.join()} class="sb-ruling">
          {inputOf(editor, field)}
          <ClaimLink id={claim} />
        </div>
      );
    return (
      <Fragment key={path.join()}>
        {inputOf(editor, field)}
        {control.hint && <p class="dt-hint">{control.hint}</p>}
      </Fragment>
    );
  };
  return <>{fields.map(line)}</>;
}

export function StatedTag({ fields }: Pick<FieldsProps, 'fields'>): JSX.Element | null {
  const count = fields.filter(({ stated }) => stated).length;
  return count > 0 ? <span class="dt-tag">{count} set</span> : null;
}

/** The usual fields, and then the rare ones in a fold. */
export function SortedFields({
  editor,
  fields,
  name,
  more = 'More',
}: FieldsProps & { name: string; more?: string }): JSX.Element {
  const rare = fields.filter(({ control }) => control.rare);
  return (
    <>
      <Fields editor={editor} fields={fields.filter(({ control }) => !control.rare)} />
      {rare.length > 0 && (
        <details class="sb-more">
          <summary data-control={`more:${name}`}>
            {more} <StatedTag fields={rare} />
          </summary>
          <div class="sb-group">
            <Fields editor={editor} fields={rare} />
          </div>
        </details>
      )}
    </>
  );
}
