import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { CENTRE, isPlace, outlineOf, RADIUS } from './geometry.ts';

/** A form's request for a place. */
export interface Picking {
  field: string;
  label: string;
  legal: readonly string[];
  barred: readonly string[];
  /** Every place that the form has been given so far. */
  chosen: readonly string[];
  pick(place: string): void;
}

interface TargetsProps {
  picking: Picking;
  onHover(place: string | null): void;
}

const DISC = `M${CENTRE - RADIUS} ${CENTRE}a${RADIUS} ${RADIUS} 0 1 0 ${2 * RADIUS} 0a${RADIUS} ${RADIUS} 0 1 0 ${-2 * RADIUS} 0z`;

/** Lights the legal places by shading the rest. A barred place takes a click too, to say why it is barred. */
export function Targets({ picking, onHover }: TargetsProps): JSX.Element {
  const { field, pick } = picking;
  const [legal, barred, chosen] = [picking.legal, picking.barred, picking.chosen].map((ids) => ids.filter(isPlace));
  // The group listens for them all, so that the outlines are drawn once for each question.
  const places = useMemo(() => {
    const target = (place: string, open: boolean): JSX.Element => (
      <path
        key={place}
        class="dt-target"
        d={outlineOf(place)}
        data-field={field}
        data-place={place}
        data-legal={String(open)}
      />
    );
    return (
      <g>
        <path class="dt-shade" d={DISC + legal.map(outlineOf).join('')} />
        {barred.map((place) => target(place, false))}
        {legal.map((place) => target(place, true))}
      </g>
    );
  }, [field, legal.join(), barred.join()]);
  const placeOf = ({ target }: Event): string => (target as SVGElement).dataset.place as string;
  return (
    <g
      fill-rule="evenodd"
      onClick={(event) => pick(placeOf(event))}
      onPointerOver={(event) => onHover(placeOf(event))}
      onPointerOut={() => onHover(null)}
    >
      {places}
      {chosen.map((place, index) => (
        <path key={index} class="dt-chosen" d={outlineOf(place)} />
      ))}
    </g>
  );
}
