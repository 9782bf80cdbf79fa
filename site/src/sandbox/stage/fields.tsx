import type { ComponentChildren, JSX } from 'preact';
import { allForces, type Rules, type Seat, type State, type ControlOption } from '../../../../engine/internal.ts';
import type { Position } from '../../../../engine/staging/index.ts';
import { seatControls, withField, type Field } from '../controls.ts';
import { forcesAt, withForces, type Kind } from '../edits.ts';
import { listAt, numberAt, textAt, unlessEmpty, valueAt, withValue, type Path } from '../paths.ts';

export interface Editor {
  position: Position;
  rules: Rules;
  /** The same seats and modules with nothing staged. It tells which pieces exist, and the defaults. */
  blank: State;
  fields: readonly Field[];
  change(position: Position): void;
}

/** A field edits one path of the position, and is found by it: `data-control="atreides.spice"`. */
interface FieldProps {
  editor: Pick<Editor, 'position' | 'change'>;
  path: Path;
  label: string;
}

export type Option = readonly [value: string, name: string];

function optionsOf(options: readonly ControlOption[]): JSX.Element[] {
  return options.map(([value, name]) => (
    <option key={String(value)} value={String(value)}>
      {name}
    </option>
  ));
}

export function Group({ legend, children }: { legend: ComponentChildren; children: ComponentChildren }): JSX.Element {
  return (
    <fieldset class="sb-group">
      <legend>{legend}</legend>
      {children}
    </fieldset>
  );
}

interface TickProps {
  control: string;
  checked: boolean;
  onToggle(): void;
  children: ComponentChildren;
}

export function Tick({ control, checked, onToggle, children }: TickProps): JSX.Element {
  return (
    <label class="sb-tick">
      <input type="checkbox" data-control={control} checked={checked} onChange={onToggle} />
      <span>{children}</span>
    </label>
  );
}

interface CountProps extends FieldProps {
  /** What the position has when it says nothing. */
  usual?: number;
  min?: number;
  max?: number;
  value?: number;
  onCount?(count: number): void;
}

export function Count({ editor, path, label, usual = 0, min = 0, max, value, onCount }: CountProps): JSX.Element {
  const shown = value ?? numberAt(editor.position, path) ?? usual;
  const store = (count: number): void =>
    editor.change(withValue(editor.position, path, count === 0 && usual === 0 ? undefined : count));
  return (
    <label class="sb-field">
      <span>{label}</span>
      <input
        type="number"
        required
        min={min}
        max={max ?? 999}
        data-control={path.join('.')}
        value={shown}
        onInput={({ currentTarget: input }) => input.validity.valid && (onCount ?? store)(input.valueAsNumber)}
        onBlur={({ currentTarget: input }) => (input.value = String(shown))}
      />
    </label>
  );
}

interface ChoiceProps extends FieldProps {
  options: readonly ControlOption[];
  /** The name of saying nothing. Without it, something must be chosen. */
  none?: string;
  value?: string;
  onPick?(value: string | undefined): void;
}

export function Choice({ editor, path, label, options, none, value, onPick }: ChoiceProps): JSX.Element {
  const store = (picked: string | undefined): void => editor.change(withValue(editor.position, path, picked));
  return (
    <label class="sb-field">
      <span>{label}</span>
      <select
        data-control={path.join('.')}
        value={value ?? textAt(editor.position, path) ?? ''}
        onChange={({ currentTarget }) => (onPick ?? store)(currentTarget.value || undefined)}
      >
        {none !== undefined && <option value="">{none}</option>}
        {optionsOf(options)}
      </select>
    </label>
  );
}

interface ListProps extends FieldProps {
  options: readonly Option[];
  most?: number;
  onList?(list: string[]): void;
}

/** A list in order: each item is a button that removes it, and a menu adds to the end. */
export function List({ editor, path, label, options, most = Infinity, onList }: ListProps): JSX.Element {
  const items = listAt(editor.position, path);
  const store = onList ?? ((list: string[]) => editor.change(withValue(editor.position, path, unlessEmpty(list))));
  const nameOf = (id: string): string =>
    options.find(([value]) => value === id || value.startsWith(`${id}:`))?.[1] ?? id;
  const remove = (index: number, button: HTMLElement): void => {
    button.parentElement?.querySelector('select')?.focus();
    store(items.toSpliced(index, 1));
  };
  return (
    <div class="sb-field sb-list" role="group" aria-label={label}>
      <span>{label}</span>
      {items.map((id, index) => (
        <button
          key={index}
          type="button"
          class="sb-chip"
          data-remove={`${path.join('.')}:${id}`}
          aria-label={`Remove ${nameOf(id)}`}
          onClick={({ currentTarget }) => remove(index, currentTarget)}
        >
          {nameOf(id)} ×
        </button>
      ))}
      <select
        key="add"
        aria-label={`Add to ${label}`}
        data-control={path.join('.')}
        value=""
        onChange={({ currentTarget }) => store([...items, currentTarget.value])}
      >
        <option value="">{items.length < most ? 'Add…' : 'Full'}</option>
        {items.length < most && optionsOf(options)}
      </select>
    </div>
  );
}

export function PackFields({ editor, fields }: { editor: Editor; fields: readonly Field[] }): JSX.Element {
  const input = (field: Field): JSX.Element => {
    const { control, path } = field;
    const props = { key: path.join(), editor, path, label: control.label };
    if ('count' in control) return <Count {...props} {...control.count} />;
    if ('list' in control) return <List {...props} options={control.list} most={control.most} />;
    const pick = (picked?: string): void =>
      editor.change(withField(editor.position, field, control.choice.find(([value]) => String(value) === picked)?.[0]));
    const value = control.picked ?? valueAt(editor.position, path)?.toString();
    return <Choice {...props} none={control.none} options={control.choice} value={value} onPick={pick} />;
  };
  return <>{fields.map(input)}</>;
}

interface ForcesProps extends FieldProps {
  editor: Editor;
  seat: Seat;
  onBoard?: boolean;
}

export function Forces({ editor, path, label, seat, onBoard }: ForcesProps): JSX.Element {
  const { position, rules, change } = editor;
  const forces = forcesAt(position, path);
  const { standIn, advisors } = seatControls(seat) ?? {};
  const kinds: [Kind, string, boolean | undefined][] = [
    ['normal', label, true],
    standIn ? ['elite', standIn.name, onBoard] : ['elite', 'starred', allForces(rules, seat).elite > 0],
    ['advisors', 'advisors', onBoard && rules.advanced && advisors],
  ];
  return (
    <div class="dt-row" role="group" aria-label={label}>
      {kinds
        .filter(([kind, , exists]) => exists || forces[kind] > 0)
        .map(([kind, name]) => (
          <Count
            key={kind}
            editor={editor}
            path={[...path, kind]}
            label={name}
            value={forces[kind]}
            onCount={(count) => change(withForces(position, path, kind, count))}
          />
        ))}
    </div>
  );
}
