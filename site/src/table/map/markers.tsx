import type { JSX } from 'preact';
import { aftermath, embassy, terrorSigns, type Scene } from '../../../../engine/core.ts';
import { liveryOf } from '../factions.ts';
import type { Subject } from '../inspect/subject.tsx';
import { facesIn, inPlay, type Shields } from '../pieces.ts';
import { ambassadorFace } from '../words.ts';
import { PIECE_SHAPES, piecesOf, type Point } from './geometry.ts';
import type { Footprint } from './layout.ts';

export interface Token extends Footprint {
  key: string;
  subject: Subject;
  face: JSX.Element;
}

const LINE = 17;
const LETTER_WIDTH = 7.4;

/** A square-cornered plaque, which cannot be taken for forces. */
function plaque(subject: Subject, land: string, lines: string[], fill: string, scale: number): Token {
  const width = Math.max(...lines.map(({ length }) => length)) * LETTER_WIDTH + 12;
  const height = lines.length * LINE + 5;
  const face = (
    <g data-marker={subject.kind} data-at={land} class="dt-token">
      <rect
        x={-width / 2}
        y={-height / 2}
        width={width}
        height={height}
        rx="3"
        fill={fill}
        stroke="#fff1c9"
        stroke-width="1.6"
      />
      {lines.map((line, index) => (
        <text key={line} y={(index - (lines.length - 1) / 2) * LINE} font-size="14" fill="#fff">
          {line}
        </text>
      ))}
    </g>
  );
  // Its first choice is just below the forces, which leaves the stronghold's name clear.
  const anchors = piecesOf(land).flatMap((id) => PIECE_SHAPES[id].anchors);
  const [x, y] = anchors[0];
  const spots = [0, 1, 2, 3, 4, 5].map((row): Point => [x, y + (height / 2 - 11 + row * 13) * scale]);
  return { key: `${subject.kind} ${land}`, subject, spots, width: width * scale, height: height * scale, face };
}

/** Ambassadors, Terror stacks and the Aftermath. */
export function markersOf(scene: Scene, shields: Shields, scale: number): Token[] {
  const { rules, table } = scene;
  const placed = inPlay(scene, embassy) ? embassy.get(table).placed : {};
  const stacks = inPlay(scene, terrorSigns) ? terrorSigns.get(table).stacks : {};
  const ruin = inPlay(scene, aftermath) ? aftermath.get(table) : null;
  return [
    ...Object.entries(placed).map(([land, id]) =>
      plaque({ kind: 'ambassador', id }, land, [`⚑ ${ambassadorFace(id)}`], liveryOf('ecaz').colour, scale),
    ),
    ...Object.entries(stacks).map(([land, size]) => {
      const lines = [`Terror ×${size}`, ...facesIn(shields, land).map((face) => rules.name(face))];
      return plaque({ kind: 'stack', id: land }, land, lines, liveryOf('moritani').colour, scale);
    }),
    ...(ruin ? [plaque({ kind: 'aftermath', id: ruin }, ruin, ['Aftermath'], '#1d0d08', scale)] : []),
  ];
}
