import type { JSX } from 'preact';
import { TERRITORIES } from '../../../../engine/core.ts';
import { TERRITORY_SHAPES } from './geometry.ts';
import type { Standing } from './layout.ts';

interface Name extends Standing {
  id: string;
  size: number;
  lines: readonly string[];
}

/** A name grows with the tokens, until Carthag's would touch Arrakeen's. */
const SIZE_PER_SCALE = 12;
const LARGEST = 26;
const LETTER_WIDTH = 0.74;
const LINE_HEIGHT = 1.08;

/** Where the strongholds' names stand. They grow upwards, away from the forces. */
export function strongholdNames(scale: number): Name[] {
  return TERRITORIES.filter(({ terrain }) => terrain === 'stronghold').map(({ id }) => {
    const { x, y, lines, size: printed } = TERRITORY_SHAPES[id].label;
    const size = Math.min(LARGEST, Math.max(printed, SIZE_PER_SCALE * scale));
    const width = Math.max(...lines.map(({ length }) => length)) * size * LETTER_WIDTH;
    const height = lines.length * size * LINE_HEIGHT;
    return { id, lines, size, width, height, x, y: y - (height * (1 - printed / size)) / 2 };
  });
}

export function StrongholdNames({ names }: { names: readonly Name[] }): JSX.Element {
  return (
    <g class="dt-names">
      {names.map(({ id, x, y, size, lines }) => (
        <text key={id} data-name={id} font-size={size} stroke-width={size / 4}>
          {lines.map((line, index) => (
            <tspan key={line} x={x} y={y + (index - (lines.length - 1) / 2) * size * LINE_HEIGHT}>
              {line}
            </tspan>
          ))}
        </text>
      ))}
    </g>
  );
}
