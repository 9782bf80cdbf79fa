import type { JSX } from 'preact';
import { INSETS, outlineOf, polar, RADIUS, RIM, sectorMiddle, wedge } from './geometry.ts';

export const STORM_INNER = 112;

export function Storm({ sector, id }: { sector: number; id: string }): JSX.Element {
  const middle = sectorMiddle(sector);
  const lowerHalf = middle % 360 > 180;
  const cloud = wedge(sector, STORM_INNER, RADIUS);
  return (
    <g data-storm={sector}>
      <pattern id={`${id}-gust`} width="44" height="14" patternUnits="userSpaceOnUse" patternTransform="rotate(20)">
        <path d="M0 7q11-9 22 0t22 0" fill="none" stroke="#fff" stroke-opacity=".45" stroke-width="1.6" />
      </pattern>
      <path d={cloud} fill="#3b2f7a" fill-opacity=".5" stroke="#d9d2ff" stroke-width="2.5" />
      <path d={cloud} fill={`url(#${id}-gust)`} />
      <path d={wedge(sector, RADIUS, RIM + 2)} fill="#4c3fa3" stroke="#d9d2ff" stroke-width="2.5" />
      <text
        transform={`translate(${polar(middle, (RADIUS + RIM) / 2)}) rotate(${(lowerHalf ? 270 : 90) - middle})`}
        font-size="23"
        fill="#fff"
      >
        STORM {sector}
      </text>
    </g>
  );
}

/** While the wall stands, a dotted line marks the sand that it shelters; afterwards it is rubble. */
export function ShieldWall({ standing, id }: { standing: boolean; id: string }): JSX.Element {
  if (standing) return <path class="dt-sheltered" d={INSETS.basin} />;
  return (
    <g data-shield-wall="destroyed">
      <pattern id={`${id}-rubble`} width="22" height="22" patternUnits="userSpaceOnUse" patternTransform="rotate(12)">
        <path d="M0 4l7 5 4-7 5 9 6-7M3 22l4-13M16 11l-3 11" fill="none" stroke="#ff8a3c" stroke-width="1.4" />
      </pattern>
      <path d={outlineOf('shield-wall')} fill="#1d0d08" />
      <path d={outlineOf('shield-wall')} fill={`url(#${id}-rubble)`} opacity=".6" />
      <text class="dt-rubble" transform="translate(810 430) rotate(-38)" font-size="15">
        Shield Wall: destroyed
      </text>
    </g>
  );
}
