import type { ComponentChildren, JSX } from 'preact';
import type { ControlOption } from '../../../../engine/internal.ts';

/** An input is found by its name: `data-control="atreides.spice"`. */
interface InputProps<Value> {
  name: string;
  label: string;
  value: Value;
  onChange(value: Value): void;
}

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

export function Count({
  name,
  label,
  value,
  onChange,
  min,
  max = 999,
}: InputProps<number> & { min: number; max?: number }): JSX.Element {
  return (
    <label class="sb-field">
      <span>{label}</span>
      <input
        type="number"
        required
        min={min}
        max={max}
        data-control={name}
        value={value}
        onInput={({ currentTarget: input }) => input.validity.valid && onChange(input.valueAsNumber)}
        onBlur={({ currentTarget: input }) => (input.value = String(value))}
      />
    </label>
  );
}

export function Text({
  name,
  label,
  value = '',
  onChange,
  placeholder,
}: InputProps<string | undefined> & { placeholder: string }): JSX.Element {
  return (
    <label class="sb-field">
      <span>{label}</span>
      <input
        type="text"
        autocapitalize="off"
        spellcheck={false}
        placeholder={placeholder}
        data-control={name}
        value={value}
        onInput={({ currentTarget }) => onChange(currentTarget.value || undefined)}
      />
    </label>
  );
}

interface ChoiceProps extends InputProps<string | undefined> {
  options: readonly ControlOption[];
  /** The name of saying nothing. Without it, something must be chosen. */
  none?: string;
}

export function Choice({ name, label, value = '', onChange, options, none }: ChoiceProps): JSX.Element {
  // What the position states stays in sight, even when another edit has taken it off the list.
  const isStray = value !== '' && !options.some(([option]) => String(option) === value);
  return (
    <label class="sb-field">
      <span>{label}</span>
      <select
        data-control={name}
        value={value}
        onChange={({ currentTarget }) => onChange(currentTarget.value || undefined)}
      >
        {none !== undefined && <option value="">{none}</option>}
        {optionsOf(isStray ? [[value, `${value} (does not fit)`], ...options] : options)}
      </select>
    </label>
  );
}

interface ListProps extends InputProps<readonly string[]> {
  options: readonly ControlOption[];
  most?: number;
}

/** A list in order: each item is a button that removes it, and a menu adds to the end. */
export function List({ name, label, value: items, onChange, options, most = Infinity }: ListProps): JSX.Element {
  const nameOf = (id: string): string => options.find(([value]) => value === id)?.[1] ?? id;
  const remove = (index: number, button: HTMLElement): void => {
    button.parentElement?.querySelector('select')?.focus();
    onChange(items.toSpliced(index, 1));
  };
  return (
    <div class="sb-field sb-list" role="group" aria-label={label}>
      <span>{label}</span>
      {items.map((id, index) => (
        <button
          key={index}
          type="button"
          class="sb-chip"
          data-remove={`${name}:${id}`}
          aria-label={`Remove ${nameOf(id)}`}
          onClick={({ currentTarget }) => remove(index, currentTarget)}
        >
          {nameOf(id)} ×
        </button>
      ))}
      <select
        key="add"
        aria-label={`Add to ${label}`}
        data-control={name}
        value=""
        onChange={({ currentTarget }) => onChange([...items, currentTarget.value])}
      >
        <option value="">{items.length >= most ? 'Full' : options.length > 0 ? 'Add…' : 'None'}</option>
        {items.length < most && optionsOf(options)}
      </select>
    </div>
  );
}
