import type { JSX } from 'preact';
import { isAnnex, type Marker, type Scene, type Secrets, type Stack } from '../../../../engine/core.ts';
import { markersOf } from '../presentation.ts';
import { coloursOf } from '../colours.ts';
import type { Subject } from '../inspect/subject.tsx';
import { forcesText } from '../words.ts';
import { isPlace, onMap, PIECE_SHAPES, piecesOf, type Point } from './geometry.ts';
import type { Footprint } from './layout.ts';

export interface Token extends Footprint {
  key: string;
  subject: Subject;
  face: JSX.Element;
  /** The stack that it stands for, if any. */
  stack?: Stack;
}

const LINE = 17;
const LETTER_WIDTH = 7.4;

/** A square-cornered plaque, which cannot be taken for forces. */
function plaque({ id, faction }: Marker, land: string, lines: readonly string[], scale: number): Token {
  const { colour, ink } = coloursOf(faction);
  const width = Math.max(...lines.map(({ length }) => length)) * LETTER_WIDTH + 12;
  const height = lines.length * LINE + 5;
  const face = (
    <g data-marker={id} data-at={land} class="dt-token">
      <rect
        x={-width / 2}
        y={-height / 2}
        width={width}
        height={height}
        rx="3"
        fill={colour}
        stroke="#fff1c9"
        stroke-width="1.6"
      />
      {lines.map((line, index) => (
        <text key={line} y={(index - (lines.length - 1) / 2) * LINE} font-size="14" fill={ink}>
          {line}
        </text>
      ))}
    </g>
  );
  // Its first choice is just below the forces, which leaves the stronghold's name clear.
  const anchors = piecesOf(land).flatMap((id) => PIECE_SHAPES[id].anchors);
  const [x, y] = anchors[0];
  const spots = [0, 1, 2, 3, 4, 5].map((row): Point => [x, y + (height / 2 - 11 + row * 13) * scale]);
  const subject = { kind: 'marker', id } as const;
  return { key: `marker ${id}`, subject, spots, width: width * scale, height: height * scale, face };
}

/** An annex has no outline of its own, so its plaque lists the forces inside. */
function linesOf({ rules, table }: Scene, { id, name, label = name }: Marker): string[] {
  const inside = isAnnex(id) ? table.forces.filter(({ at }) => at === id) : [];
  const counts = inside.map((stack) => `${coloursOf(stack.seat).mark} ${forcesText(rules, stack.seat, stack)}`);
  return [...(label.match(/\S.{0,14}(?=\s|$)|\S+/g) ?? []), ...(counts.length > 0 ? [counts.join(', ')] : [])];
}

/** The markers that stand on the map. */
export function plaquesOf(scene: Scene, secrets: Secrets, scale: number): Token[] {
  return markersOf(scene, secrets).flatMap((marker) => {
    const land = marker.at && onMap(scene, marker.at);
    return isPlace(land) ? plaque(marker, land, marker.plaque ?? linesOf(scene, marker), scale) : [];
  });
}
