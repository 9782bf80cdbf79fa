import type { JSX } from 'preact';
import type { Rules } from '../../../../engine/core.ts';
import type { Picking } from '../map/Targets.tsx';

/** Stands in for a click on the map, for a place that has no outline there. */
export function PickButton({
  rules,
  id,
  picking,
}: {
  rules: Rules;
  id: string;
  picking: Picking | null;
}): JSX.Element | null {
  const legal = picking?.legal.includes(id);
  if (!picking || !(legal || picking.barred.includes(id))) return null;
  return (
    <button
      type="button"
      class={legal ? undefined : 'dt-quiet'}
      data-field={picking.field}
      data-place={id}
      data-legal={String(legal)}
      aria-pressed={legal ? picking.chosen.includes(id) : undefined}
      onClick={() => picking.pick(id)}
    >
      {legal ? `${picking.label} ${rules.name(id)}` : `Why not ${rules.name(id)}?`}
    </button>
  );
}
