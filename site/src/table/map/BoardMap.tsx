import type { JSX } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { shown, StormPhase, TERRITORIES, type Scene, type View, type Secrets } from '../../../../engine/core.ts';
import { useUniqueId } from '../ids.ts';
import type { Composer } from '../prompt/useComposer.ts';
import { describeBoard } from '../words.ts';
import { framing, type Camera } from './camera.ts';
import { useEscort } from './escort.ts';
import { forecastOf } from './forecast.ts';
import { BOARD_SIZE, centreOf, isPlace, onMap, outlineOf } from './geometry.ts';
import { useDrag, useWidth, useZoom } from './gestures.ts';
import { Arrow, Lands, Reach } from './overlays.tsx';
import { Tokens } from './Pieces.tsx';
import { ShieldWall, Storm } from './Storm.tsx';
import { Steering } from './Steering.tsx';
import { Survey } from './Survey.tsx';
import { Targets, type Picking } from './Targets.tsx';
import { Terrain } from './Terrain.tsx';

interface BoardMapProps {
  scene: Scene;
  secrets: Secrets;
  /** What to show until the reader steers. */
  frame: Camera;
  /** The territory being fought over. */
  contested?: string;
  picking: Picking | null;
  /** These two are given where a game is being played on the map. */
  view?: View;
  composer?: Composer;
}

/** A token keeps about 16 px on screen, but never shrinks below its printed size. */
const TOKEN_PIXELS_PER_UNIT = 0.66;
/** Tokens grow in steps, so that a zoom lays them out a few times and not in every frame. */
const SCALE_STEPS = 8;
const VIEW_BOX = `0 0 ${BOARD_SIZE} ${BOARD_SIZE}`;
const LANDS_BY_NAME = TERRITORIES.toSorted((a, b) => a.name.localeCompare(b.name, 'en'));

export function BoardMap(props: BoardMapProps): JSX.Element {
  const { scene, secrets, contested, view, composer } = props;
  const { table, rules } = scene;
  const id = useUniqueId();
  const svg = useRef<SVGSVGElement>(null);
  const width = useWidth(svg);
  const [hovered, setHovered] = useState<{ purpose: string; place: string | null } | null>(null);
  const [surveyed, survey] = useState('');
  const [swept, sweep] = useState(false);
  const terrain = useMemo(() => <Terrain id={id} />, [id]);
  const lands = useMemo(() => <Lands survey={survey} />, []);
  const names = useMemo(
    () =>
      LANDS_BY_NAME.map((land) => (
        <option key={land.id} value={land.id}>
          {land.name}
        </option>
      )),
    [],
  );
  const onPick = useEscort(svg, composer);
  const picking = props.picking && {
    ...props.picking,
    pick(place: string): void {
      onPick();
      survey('');
      props.picking?.pick(place);
    },
  };

  // The reader's own view lasts until a form asks for another place.
  const purpose = picking ? `${picking.field} ${picking.legal.join()}` : '';
  const [steered, setSteered] = useState<{ purpose: string; camera: Camera; glides: boolean } | null>(null);
  const frame = picking ? framing([...picking.legal, ...picking.chosen].map((at) => onMap(scene, at))) : props.frame;
  const { camera, glides } = steered?.purpose === purpose ? steered : { camera: frame, glides: true };
  const steer = (to: Camera, gliding = true): void => setSteered({ purpose, camera: to, glides: gliding });
  useZoom(svg, { camera, steer });
  const drag = useDrag({ camera, steer }, width, () => survey(''));

  const corner = [camera.x, camera.y].map((middle) => `${camera.size / 2 - middle}px`);
  const lens = { transform: `scale(${BOARD_SIZE / camera.size}) translate(${corner.join(',')})` };
  const scale = Math.max(1, Math.round((SCALE_STEPS * TOKEN_PIXELS_PER_UNIT * camera.size) / width) / SCALE_STEPS);
  const pointed = hovered?.purpose === purpose ? hovered.place : null;
  const forecast = forecastOf(scene, secrets, view && shown(view, StormPhase)?.distance);
  const { from, to = pointed && picking?.legal.includes(pointed) && pointed } = composer?.draft?.answers ?? {};
  const [tail, head] = [from, to].map((at) => onMap(scene, String(at)));
  const starts = composer?.starts ?? [];
  const hint = picking
    ? (composer?.objection?.message ?? `${picking.label}: ${pointed ? rules.name(pointed) : 'pick a lit place'}`)
    : starts.length > 0 && 'To move, pick a ringed stack';
  return (
    <div class="dt-map" data-glides={glides || undefined} onKeyDown={({ key }) => key === 'Escape' && survey('')}>
      {/* The terrain has a layer of its own, so that nothing above makes it paint again. */}
      <svg class="dt-terrain" viewBox={VIEW_BOX} aria-hidden="true">
        <g class="dt-lens" style={lens}>
          {terrain}
        </g>
      </svg>
      <svg
        ref={svg}
        viewBox={VIEW_BOX}
        role="img"
        aria-label={describeBoard(scene)}
        data-span={Math.round(camera.size)}
        {...drag}
      >
        <g class="dt-lens" style={lens}>
          <ShieldWall standing={table.shieldWall} id={id} />
          {forecast && <Reach forecast={forecast} full={swept} />}
          <Storm sector={table.storm} id={id} />
          {isPlace(contested) && <path class="dt-contested" d={outlineOf(contested)} />}
          {picking ? <Targets picking={picking} onHover={(place) => setHovered({ purpose, place })} /> : lands}
          {surveyed && <path class="dt-surveyed" d={outlineOf(surveyed)} />}
          {isPlace(tail) && isPlace(head) && tail !== head && <Arrow from={tail} to={head} scale={scale} />}
          <Tokens
            scene={scene}
            secrets={secrets}
            scale={scale}
            picking={picking}
            mover={view?.seat}
            starts={starts}
            start={(at) => {
              survey('');
              composer?.start(at);
            }}
          />
        </g>
      </svg>
      <button
        type="button"
        class="dt-map-storm"
        data-map="storm"
        aria-pressed={swept}
        disabled={!forecast}
        title="Shade the reach of the next storm"
        onClick={() => sweep(!swept)}
      >
        Storm {table.storm}
        {forecast && `, next ${forecast.known ? '' : 'up to '}+${forecast.sectors.length}`}
      </button>
      {hint && (
        <p class="dt-map-hint" aria-hidden="true">
          {hint}
        </p>
      )}
      <Steering camera={camera} frame={frame} steer={steer}>
        <select
          aria-label="Inspect a territory"
          data-map="survey"
          value={surveyed}
          onChange={({ currentTarget }) => survey(currentTarget.value)}
        >
          <option value="">Inspect…</option>
          {names}
        </select>
      </Steering>
      {surveyed && (
        <Survey
          scene={scene}
          secrets={secrets}
          forecast={forecast}
          land={surveyed}
          high={centreOf(surveyed)[1] > camera.y}
          close={() => survey('')}
        />
      )}
    </div>
  );
}
