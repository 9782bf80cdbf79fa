import type { ComponentChildren, JSX } from 'preact';
import { CLOSEST, panned, WHOLE_BOARD, zoomed, type Camera } from './camera.ts';
import { BOARD_SIZE } from './geometry.ts';

interface SteeringProps {
  camera: Camera;
  /** Where the action is. */
  frame: Camera;
  steer(to: Camera): void;
  children: ComponentChildren;
}

const ZOOM_STEP = 1.5;
const PAN_STEP = 0.3;
const PANS = [
  ['left', '←', -1, 0],
  ['up', '↑', 0, -1],
  ['down', '↓', 0, 1],
  ['right', '→', 1, 0],
] as const;

export function Steering({ camera, frame, steer, children }: SteeringProps): JSX.Element {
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
      {button(
        'in',
        'Zoom in (or pinch, double-click, or Ctrl and the wheel)',
        '+',
        zoomed(camera, ZOOM_STEP),
        camera.size <= CLOSEST,
      )}
      {button('out', 'Zoom out', '−', zoomed(camera, 1 / ZOOM_STEP), whole)}
      {PANS.map(([name, sign, right, down]) =>
        button(name, `Pan ${name}`, sign, panned(camera, right * PAN_STEP, down * PAN_STEP), whole),
      )}
      {children}
      {whole
        ? button('fit', 'Action: zoom to it', 'Action', frame, frame.size >= BOARD_SIZE)
        : button('fit', 'Whole board', 'Whole', WHOLE_BOARD, false)}
    </div>
  );
}
