import type { JSX } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import type { Scene } from '../../../../engine/core.ts';
import { useUniqueId } from '../ids.ts';
import type { Shields } from '../pieces.ts';
import { describeBoard } from '../words.ts';
import { CLOSEST, framing, panned, WHOLE_BOARD, zoomed, type Camera } from './camera.ts';
import { BOARD_SIZE, isPlace, outlineOf } from './geometry.ts';
import { useDrag, useWidth } from './gestures.ts';
import { ShieldWall, Storm, Tokens } from './Pieces.tsx';
import { Targets, type Picking } from './Targets.tsx';
import { Terrain } from './Terrain.tsx';

interface BoardMapProps {
  scene: Scene;
  shields: Shields;
  /** What to show until the reader steers. */
  frame: Camera;
  /** The territory being fought over. */
  contested?: string;
  picking: Picking | null;
}

const ZOOM_STEP = 1.5;
const PAN_STEP = 0.3;
/** A token keeps about 16 px on screen, but never shrinks below its printed size. */
const TOKEN_PIXELS_PER_UNIT = 0.66;
const PANS = [
  ['left', '←', -1, 0],
  ['up', '↑', 0, -1],
  ['down', '↓', 0, 1],
  ['right', '→', 1, 0],
] as const;

function Steering({ camera, frame, steer }: { camera: Camera; frame: Camera; steer(to: Camera): void }): JSX.Element {
  const whole = camera.size >= BOARD_SIZE;
  const button = (name: string, label: string, sign: string, to: Camera, idle: boolean): JSX.Element => (
    <button
      key={name}
      type="button"
      data-map={name}
      aria-label={label}
      title={label}
      aria-disabled={idle}
      onClick={() => steer(to)}
    >
      {sign}
    </button>
  );
  return (
    <div class="dt-steering" role="group" aria-label="Map view">
      {button('in', 'Zoom in', '+', zoomed(camera, ZOOM_STEP), camera.size <= CLOSEST)}
      {button('out', 'Zoom out', '−', zoomed(camera, 1 / ZOOM_STEP), whole)}
      {PANS.map(([name, sign, right, down]) =>
        button(name, `Pan ${name}`, sign, panned(camera, right * PAN_STEP, down * PAN_STEP), whole),
      )}
      {whole
        ? button('fit', 'Zoom to the action', 'Zoom to the action', frame, frame.size >= BOARD_SIZE)
        : button('fit', 'Whole board', 'Whole board', WHOLE_BOARD, false)}
    </div>
  );
}

export function BoardMap({ scene, shields, frame: given, contested, picking }: BoardMapProps): JSX.Element {
  const id = useUniqueId();
  const svg = useRef<SVGSVGElement>(null);
  const width = useWidth(svg);
  const terrain = useMemo(() => <Terrain id={id} />, [id]);
  const [hovered, setHovered] = useState<{ purpose: string; place: string | null } | null>(null);

  // The reader's own view lasts until a form asks for another place.
  const purpose = picking ? `${picking.field} ${picking.legal.join()}` : '';
  const [steered, setSteered] = useState<{ purpose: string; camera: Camera } | null>(null);
  const frame = picking ? framing([...picking.legal, ...picking.chosen]) : given;
  const camera = steered?.purpose === purpose ? steered.camera : frame;
  const steer = (to: Camera): void => setSteered({ purpose, camera: to });
  const drag = useDrag(camera, width, steer);

  const zoom = BOARD_SIZE / camera.size;
  const corner = [camera.x, camera.y].map((middle) => `${camera.size / 2 - middle}px`);
  const tokenScale = Math.max(1, (TOKEN_PIXELS_PER_UNIT * camera.size) / width);
  const { table, rules } = scene;
  const pointed = hovered?.purpose === purpose ? hovered.place : null;
  return (
    <div class="dt-map">
      <svg ref={svg} viewBox={`0 0 ${BOARD_SIZE} ${BOARD_SIZE}`} role="img" aria-label={describeBoard(scene)} {...drag}>
        <g class="dt-lens" style={{ transform: `scale(${zoom}) translate(${corner.join(',')})` }}>
          {terrain}
          <ShieldWall standing={table.shieldWall} id={id} />
          <Storm sector={table.storm} id={id} />
          {isPlace(contested) && <path class="dt-contested" d={outlineOf(contested)} />}
          {picking && <Targets picking={picking} onHover={(place) => setHovered({ purpose, place })} />}
          <Tokens scene={scene} shields={shields} scale={tokenScale} inspectable={!picking} />
        </g>
      </svg>
      <p class="dt-map-storm" aria-hidden="true">
        Storm {table.storm}
      </p>
      {picking && (
        <p class="dt-map-hint" aria-hidden="true">
          {picking.label}: {pointed ? rules.name(pointed) : 'pick a lit place'}
        </p>
      )}
      <Steering camera={camera} frame={frame} steer={steer} />
    </div>
  );
}
