import type { ComponentChildren, JSX } from 'preact';
import { useUniqueId } from '../ids.ts';

interface PickerProps {
  control: string;
  label: ComponentChildren;
  value: string;
  options: readonly (readonly [value: string, name: string])[];
  onPick(value: string): void;
}

export function Picker({ control, label, value, options, onPick }: PickerProps): JSX.Element {
  const id = useUniqueId();
  return (
    <div class="dt-picker" data-picker={control}>
      <label for={id}>{label}</label>
      <select
        id={id}
        data-control={control}
        value={value}
        onChange={({ currentTarget }) => onPick(currentTarget.value)}
      >
        {options.map(([option, name]) => (
          <option key={option} value={option}>
            {name}
          </option>
        ))}
      </select>
    </div>
  );
}
