import type { JSX } from 'preact';
import { PIECES, SECTORS, STORM_START, TERRITORIES, type Territory } from '../../../../engine/core.ts';
import {
  CENTRE,
  INSETS,
  PIECE_SHAPES,
  polar,
  RADIUS,
  RIM,
  rosette,
  SECTOR_DEGREES,
  sectorMiddle,
  sectorStart,
  TERRITORY_SHAPES,
  wedge,
} from './geometry.ts';

const SECTOR_NUMBERS = Array.from({ length: SECTORS }, (_, index) => index + 1);
const LABEL_INKS: Record<string, string> = {
  sand: '#38210f',
  rock: '#fff4de',
  'polar-sink': '#27535c',
};

function outlines(terrain?: Territory['terrain']): string {
  const lands = TERRITORIES.filter((land) => terrain === undefined || land.terrain === terrain);
  return lands.map(({ id }) => TERRITORY_SHAPES[id].path).join('');
}

function spokes(inner: number, outer: number): string {
  return SECTOR_NUMBERS.map(sectorStart)
    .map((degrees) => `M${polar(degrees, inner)}L${polar(degrees, outer)}`)
    .join('');
}

/** Chevrons on the rim, pointing the way that the storm travels. */
function chevrons(): string {
  return SECTOR_NUMBERS.map((sector) => sectorStart(sector) + SECTOR_DEGREES - 3)
    .map((degrees) => `M${polar(degrees, 532)}L${polar(degrees + 0.7, 538)} ${polar(degrees, 544)}`)
    .join('');
}

function Textures({ id }: { id: string }): JSX.Element {
  return (
    <defs>
      <radialGradient id={`${id}-dusk`}>
        <stop offset=".25" stop-color="#fff3d0" stop-opacity=".1" />
        <stop offset=".75" stop-color="#c8702a" stop-opacity=".03" />
        <stop offset="1" stop-color="#a8501a" stop-opacity=".2" />
      </radialGradient>
      <pattern id={`${id}-ripple`} width="56" height="13" patternUnits="userSpaceOnUse" patternTransform="rotate(-24)">
        <path d="M0 6.5q14-6 28 0t28 0" fill="none" stroke="#a9682a" stroke-opacity=".13" />
      </pattern>
      <pattern id={`${id}-strata`} width="6" height="6" patternUnits="userSpaceOnUse" patternTransform="rotate(40)">
        <path d="M0 3h6" stroke="#2a1608" stroke-opacity=".11" stroke-width="1.4" />
      </pattern>
    </defs>
  );
}

function Label({ land }: { land: Territory }): JSX.Element {
  const { x, y, rotate, size, lines } = TERRITORY_SHAPES[land.id].label;
  return (
    <text transform={`translate(${x} ${y}) rotate(${rotate})`} font-size={size} fill={LABEL_INKS[land.terrain]}>
      {lines.map((line, index) => (
        <tspan key={line} x="0" y={(index - (lines.length - 1) / 2) * size * 1.08}>
          {line}
        </tspan>
      ))}
    </text>
  );
}

/** Printed marks are hollow, so that they are never taken for spice. */
function BlowMarks(): JSX.Element {
  const mark = rosette(12);
  return (
    <g fill="#8a4513" font-size="12">
      {PIECES.filter(({ blow }) => blow > 0).map(({ id, blow }) => (
        <g key={id} transform={`translate(${PIECE_SHAPES[id].spiceAt})`} opacity=".7">
          <path d={mark} fill="none" stroke="#8a4513" />
          <text>{blow}</text>
        </g>
      ))}
    </g>
  );
}

function StormTrack(): JSX.Element {
  return (
    <g>
      <path d={wedge(STORM_START, RADIUS + 2, RIM)} fill="#2c5f66" />
      <g fill="none" stroke="#b98a4a" stroke-width="1.5">
        <circle cx={CENTRE} cy={CENTRE} r={RADIUS + 2} />
        <path d={spokes(RADIUS + 2, RIM) + chevrons()} />
      </g>
      {SECTOR_NUMBERS.map((sector) => {
        const [x, y] = polar(sectorMiddle(sector), (RADIUS + RIM) / 2 + 1);
        return (
          <text key={sector} x={x} y={y} font-size="22" fill="#f3dca6">
            {sector}
          </text>
        );
      })}
    </g>
  );
}

/** The printed board: all that never changes. The strongholds' names are drawn with the tokens. */
export function Terrain({ id }: { id: string }): JSX.Element {
  return (
    <g fill-rule="evenodd">
      <Textures id={id} />
      <circle cx={CENTRE} cy={CENTRE} r={RIM} fill="#241812" stroke="#b98a4a" stroke-width="2" />
      {TERRITORIES.map((land) => (
        <path key={land.id} d={TERRITORY_SHAPES[land.id].path} fill={TERRITORY_SHAPES[land.id].fill} />
      ))}
      <path d={outlines('sand')} fill={`url(#${id}-ripple)`} />
      <path d={outlines('rock')} fill={`url(#${id}-strata)`} stroke="#d9ae80" stroke-opacity=".4" stroke-width="8" />
      <circle cx={CENTRE} cy={CENTRE} r={RADIUS} fill={`url(#${id}-dusk)`} />
      <g fill="none">
        <path d={spokes(90, RADIUS)} stroke="#5a3518" stroke-opacity=".55" stroke-width="1.2" stroke-dasharray="5 4" />
        <path d={outlines('polar-sink')} fill={TERRITORY_SHAPES['polar-sink'].fill} />
        <path d={INSETS.sink} stroke="#b3cfd2" stroke-width="9" stroke-opacity=".7" />
        <path d={INSETS.strongholds} stroke="#f0c469" stroke-width="1.6" />
        <path d={outlines()} stroke="#38210f" stroke-width="3" />
      </g>
      <StormTrack />
      <BlowMarks />
      {TERRITORIES.filter(({ terrain }) => terrain !== 'stronghold').map((land) => (
        <Label key={land.id} land={land} />
      ))}
    </g>
  );
}
