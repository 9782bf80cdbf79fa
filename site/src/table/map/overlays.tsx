import type { JSX } from 'preact';
import { TERRITORY_IDS } from '../../../../engine/core.ts';
import type { Forecast } from './forecast.ts';
import { centreOf, outlineOf, RADIUS, RIM, wedge } from './geometry.ts';
import { STORM_INNER } from './Storm.tsx';

/** The next storm's reach is always marked on the rim, and on request across the board. */
export function Reach({ forecast: { sectors, known }, full }: { forecast: Forecast; full: boolean }): JSX.Element {
  const band = (inner: number, outer: number): string => sectors.map((sector) => wedge(sector, inner, outer)).join('');
  return (
    <g class="dt-reach" data-reach={sectors.join(' ')} data-known={known || undefined}>
      <path d={band(RIM - 1, RIM + 6)} />
      {full && <path d={band(STORM_INNER, RADIUS)} fill-opacity=".3" data-swept />}
    </g>
  );
}

/** Every territory, to be clicked for a closer look. */
export function Lands({ survey }: { survey(land: string): void }): JSX.Element {
  return (
    <g fill-rule="evenodd">
      {TERRITORY_IDS.map((land) => (
        <path key={land} class="dt-land" d={outlineOf(land)} data-land={land} onClick={() => survey(land)} />
      ))}
    </g>
  );
}

const BEND = 0.18;

/** The journey being drafted. It says where from and where to, and is no claim about the route. */
export function Arrow({ from, to, scale }: { from: string; to: string; scale: number }): JSX.Element {
  const [[x1, y1], [x2, y2]] = [centreOf(from), centreOf(to)];
  const [x, y] = [(x1 + x2) / 2 + (y2 - y1) * BEND, (y1 + y2) / 2 - (x2 - x1) * BEND];
  const shaft = `M${x1} ${y1}Q${x} ${y} ${x2} ${y2}`;
  const degrees = (Math.atan2(y2 - y, x2 - x) * 180) / Math.PI;
  return (
    <g class="dt-arrow" data-arrow={`${from} ${to}`}>
      <path d={shaft} fill="none" stroke-width={9 * scale} />
      <path
        d="M9 0L-15 13V-13Z"
        stroke-width="2"
        transform={`translate(${x2} ${y2}) rotate(${degrees}) scale(${scale})`}
      />
      <path d={shaft} fill="none" stroke="currentColor" stroke-width={5 * scale} />
    </g>
  );
}
