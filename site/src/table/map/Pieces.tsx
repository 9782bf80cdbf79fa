import type { JSX } from 'preact';
import { useContext, useMemo } from 'preact/hooks';
import {
  isAnnex,
  piece,
  territory,
  type Scene,
  type Seat,
  type Secrets,
  type Stack,
  type Table,
} from '../../../../engine/core.ts';
import { coloursOf } from '../colours.ts';
import { Inspecting } from '../inspect/subject.tsx';
import { forcesText } from '../words.ts';
import { StrongholdNames, strongholdNames } from './StrongholdNames.tsx';
import { isPlace, PIECE_SHAPES, piecesOf, polar, RIM, rosette, sectorMiddle, type Point } from './geometry.ts';
import { spread } from './layout.ts';
import { plaquesOf, type Token } from './markers.tsx';
import type { Picking } from './Targets.tsx';

/** Tokens are drawn this high, then scaled to stay legible. */
const TOKEN = 24;
const LETTER_WIDTH = 9.6;
/** How much wider than its token a ring is. */
const RING = 9;

/** Fighters are solid; advisors are hollow, with a broken edge. */
function forceToken({ rules, table }: Scene, stack: Stack, scale: number): Token {
  const { colour, ink, mark } = coloursOf(stack.seat);
  const text = `${mark} ${forcesText(rules, stack.seat, stack).replace(' + ', '+')}`;
  const width = text.length * LETTER_WIDTH + 12;
  const shape = { x: -width / 2, y: -TOKEN / 2, width, height: TOKEN, rx: TOKEN / 2 };
  const face = (
    <g data-forces={stack.seat} data-at={stack.at} class="dt-token">
      <rect {...shape} fill={stack.advisors ? '#fff' : colour} stroke="#fff" stroke-width="1.8" />
      {stack.advisors && <rect {...shape} fill="none" stroke={colour} stroke-width="2.6" stroke-dasharray="5 3" />}
      <text font-size="16" fill={stack.advisors ? colour : ink} font-style={stack.advisors ? 'italic' : undefined}>
        {text}
      </text>
    </g>
  );
  // Stacks that share a piece stand in a column over it, or in a stronghold under its name.
  const { anchors } = PIECE_SHAPES[stack.at];
  const sharing = table.forces.filter(({ at }) => at === stack.at);
  const isNamed = territory(piece(stack.at).territory).terrain === 'stronghold';
  const rows = sharing.indexOf(stack) - (isNamed ? 0 : (sharing.length - 1) / 2);
  const spots: Point[] = [[anchors[0][0], anchors[0][1] + rows * (TOKEN + 1) * scale], ...anchors];
  return {
    key: `${stack.seat} ${stack.at} ${stack.advisors}`,
    subject: { kind: 'forces', id: stack.seat },
    spots,
    width: width * scale,
    height: TOKEN * scale,
    face,
    stack,
  };
}

function spiceToken({ at, amount }: Table['spice'][number], scale: number): Token {
  const { spiceAt, anchors } = PIECE_SHAPES[at];
  const face = (
    <g data-spice={at} class="dt-token">
      <path d={rosette(16)} fill="#c2410c" stroke="#fff1c9" stroke-width="1.6" />
      <text font-size="15" fill="#fff">
        {amount}
      </text>
    </g>
  );
  return {
    key: `spice ${at}`,
    subject: { kind: 'spice', id: at },
    spots: spiceAt ? [spiceAt, ...anchors] : anchors,
    width: 30 * scale,
    height: 30 * scale,
    face,
  };
}

/** A maw, seen from above. */
function wormToken(land: string, index: number, scale: number): Token {
  const face = (
    <g data-worm={land} class="dt-token">
      <circle r="18" fill="#7a5230" stroke="#fff1c9" stroke-width="1.6" />
      <circle r="13" fill="#1d0d08" />
      <circle r="9.5" fill="none" stroke="#fff1c9" stroke-width="7" stroke-dasharray="1.3 2.43" />
    </g>
  );
  const spots = piecesOf(land).flatMap((id) => PIECE_SHAPES[id].anchors);
  return {
    key: `worm ${index}`,
    subject: { kind: 'worm', id: land },
    spots,
    width: 36 * scale,
    height: 36 * scale,
    face,
  };
}

function tokensOf(scene: Scene, secrets: Secrets, scale: number): Token[] {
  const { table } = scene;
  return [
    ...table.forces.filter(({ at }) => isPlace(at)).map((stack) => forceToken(scene, stack, scale)),
    ...plaquesOf(scene, secrets, scale),
    ...table.spice.map((heap) => spiceToken(heap, scale)),
    ...table.worms.map((land, index) => wormToken(land, index, scale)),
  ];
}

interface TokensProps {
  scene: Scene;
  secrets: Secrets;
  scale: number;
  /** While a place is being picked, a click on most tokens belongs to the place beneath. */
  picking: Picking | null;
  /** The seat whose stacks in `starts` begin a move when clicked. */
  mover?: Seat | null;
  starts: readonly string[];
  start(at: string): void;
}

export function Tokens({ scene, secrets, scale, picking, mover, starts, start }: TokensProps): JSX.Element {
  const { table } = scene;
  const inspect = useContext(Inspecting);
  const names = useMemo(() => strongholdNames(scale), [scale]);
  const tokens = useMemo(
    () => spread(tokensOf(scene, secrets, scale), names),
    [table, scale, ...Object.values(secrets)],
  );
  const draw = ({ key, x, y, width, height, face, subject, stack }: (typeof tokens)[number]): JSX.Element => {
    // An annex has no outline, so its plaque stands for it.
    const annex = subject.kind === 'marker' && isAnnex(subject.id) ? subject.id : '';
    const at = stack && stack.seat === mover ? stack.at : annex;
    const begins = starts.includes(at);
    const lit = picking?.legal.includes(annex);
    const asked = !begins && (lit || picking?.barred.includes(annex));
    const [wide, high] = [width / scale + RING, height / scale + RING];
    return (
      <g
        key={key}
        transform={`translate(${x} ${y}) scale(${scale})`}
        data-start={begins ? at : undefined}
        data-plaque={asked ? annex : undefined}
        onClick={() => (begins ? start(at) : asked ? picking?.pick(annex) : inspect?.(subject))}
      >
        {(begins || lit) && (
          <rect class="dt-ring" x={-wide / 2} y={-high / 2} width={wide} height={high} rx={annex ? 6 : high / 2} />
        )}
        {face}
      </g>
    );
  };
  return (
    <g data-inspectable={!picking || undefined}>
      {Object.entries(table.players).map(([seat, { circle }]) => (
        <g key={seat} transform={`translate(${polar(sectorMiddle(circle), RIM + 21)})`}>
          <circle r="23" fill={coloursOf(seat).colour} stroke="#f3dca6" stroke-width="2.5" />
          <text font-size="28" fill={coloursOf(seat).ink}>
            {coloursOf(seat).mark}
          </text>
        </g>
      ))}
      {tokens.map(
        ({ key, x, y, spots: [home], strayed }) =>
          strayed && <path key={`tether ${key}`} class="dt-tether" d={`M${x} ${y}L${home}`} stroke-width={3 * scale} />,
      )}
      <StrongholdNames names={names} />
      {tokens.map(draw)}
    </g>
  );
}
