import type { JSX } from 'preact';
import { aftermath, embassy, isAnnex, terrorSigns, type Scene, type Stack } from '../../../../engine/core.ts';
import type { Prop } from '../dressing/dressing.ts';
import { propsOf } from '../dressing/index.ts';
import { liveryOf, NOBODY, type Livery } from '../factions.ts';
import type { Subject } from '../inspect/subject.tsx';
import { facesIn, inPlay, type Shields } from '../pieces.ts';
import { ambassadorFace, forcesText } from '../words.ts';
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
function plaque(subject: Subject, land: string, lines: string[], { colour, ink }: Livery, scale: number): Token {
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
  return { key: `${subject.kind} ${subject.id}`, subject, spots, width: width * scale, height: height * scale, face };
}

const RUIN: Livery = { mark: '', colour: '#1d0d08', ink: '#fff' };

/** An annex has no outline of its own, so its plaque lists the forces inside. */
function propLines({ rules, table }: Scene, { id, name }: Prop): string[] {
  const inside = isAnnex(id) ? table.forces.filter(({ at }) => at === id) : [];
  const counts = inside.map((stack) => `${liveryOf(stack.seat).mark} ${forcesText(rules, stack.seat, stack)}`);
  return [...(name.match(/\S.{0,13}(?=\s|$)|\S+/g) ?? []), ...(counts.length > 0 ? [counts.join(', ')] : [])];
}

/** Ambassadors, Terror stacks, the Aftermath, and the props that stand on the map. */
export function markersOf(scene: Scene, shields: Shields, scale: number): Token[] {
  const { rules, table } = scene;
  const placed = inPlay(scene, embassy) ? embassy.get(table).placed : {};
  const stacks = inPlay(scene, terrorSigns) ? terrorSigns.get(table).stacks : {};
  const ruin = inPlay(scene, aftermath) ? aftermath.get(table) : null;
  const mark = (subject: Subject, at: string | null | undefined, lines: string[], livery: Livery): Token[] => {
    const land = at && onMap(scene, at);
    return isPlace(land) ? [plaque(subject, land, lines, livery, scale)] : [];
  };
  return [
    ...propsOf(scene, shields).flatMap((prop) =>
      mark({ kind: 'prop', id: prop.id }, prop.at, propLines(scene, prop), liveryOf(prop.livery ?? NOBODY)),
    ),
    ...Object.entries(placed).flatMap(([land, id]) =>
      mark({ kind: 'ambassador', id }, land, [`⚑ ${ambassadorFace(id)}`], liveryOf('ecaz')),
    ),
    ...Object.entries(stacks).flatMap(([land, size]) => {
      const lines = [`Terror ×${size}`, ...facesIn(shields, land).map((face) => rules.name(face))];
      return mark({ kind: 'stack', id: land }, land, lines, liveryOf('moritani'));
    }),
    ...mark({ kind: 'aftermath', id: ruin ?? '' }, ruin, ['Aftermath'], RUIN),
  ];
}
