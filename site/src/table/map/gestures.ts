import type { RefObject, SVGAttributes } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { CLOSEST, panned, WHOLE_BOARD, zoomedAt, type Camera } from './camera.ts';
import type { Point } from './geometry.ts';

const DRAG_THRESHOLD = 5;
const TYPICAL_WIDTH = 400;
const DOUBLE_TAP = { milliseconds: 350, pixels: 30, factor: 2 };
/** A mouse's notch counts for no more than this, so that it zooms about as fast as a touchpad. */
const WHEEL_NOTCH = 30;

export function useWidth(element: RefObject<Element>): number {
  const [width, setWidth] = useState(TYPICAL_WIDTH);
  useEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) => setWidth(contentRect.width || TYPICAL_WIDTH));
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, [element]);
  return width;
}

/** Where a point of the screen lies, in fractions of an element's side from its middle. */
function offsetIn(element: Element, x: number, y: number): Point {
  const { left, top, width } = element.getBoundingClientRect();
  return [(x - left) / width - 0.5, (y - top) / width - 0.5];
}

interface Controls {
  camera: Camera;
  /** A camera that follows a hand must not lag behind it, so it does not glide. */
  steer(camera: Camera, glides?: boolean): void;
}

/** Zooms by two fingers, or by the wheel with Ctrl or ⌘. The bare wheel and one finger still scroll the page. */
export function useZoom(element: RefObject<SVGSVGElement>, controls: Controls): void {
  const latest = useRef(controls);
  latest.current = controls;
  useEffect(() => {
    const map = element.current as SVGSVGElement;
    let pinch: { from: Camera; span: number; middle: Point } | null = null;
    const onWheel = (event: WheelEvent): void => {
      if (!event.ctrlKey && !event.metaKey) return;
      event.preventDefault();
      const turn = Math.max(-WHEEL_NOTCH, Math.min(WHEEL_NOTCH, event.deltaY));
      const { camera, steer } = latest.current;
      steer(zoomedAt(camera, Math.exp(-turn / 100), offsetIn(map, event.clientX, event.clientY)), false);
    };
    const onTouch = (event: TouchEvent): void => {
      if (event.touches.length !== 2) return void (pinch = null);
      if (event.cancelable) event.preventDefault();
      const [a, b] = event.touches;
      const span = Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY) || 1;
      const middle = offsetIn(map, (a.clientX + b.clientX) / 2, (a.clientY + b.clientY) / 2);
      pinch ??= { from: latest.current.camera, span, middle };
      const closer = zoomedAt(pinch.from, span / pinch.span, pinch.middle);
      latest.current.steer(panned(closer, pinch.middle[0] - middle[0], pinch.middle[1] - middle[1]), false);
    };
    const listening = new AbortController();
    const active = { passive: false, signal: listening.signal };
    map.addEventListener('wheel', onWheel, active);
    for (const type of ['touchstart', 'touchmove', 'touchend', 'touchcancel'] as const)
      map.addEventListener(type, onTouch, active);
    return () => listening.abort();
  }, [element]);
}

type Handlers = Pick<SVGAttributes<SVGSVGElement>, 'onPointerDown' | 'onPointerMove' | 'onClickCapture'>;

/** Pans by a drag, which a finger must begin sideways, and zooms by a double tap, which undoes the first tap's look. */
export function useDrag({ camera, steer }: Controls, width: number, onDoubleTap: () => void): Handlers {
  const drag = useRef<{ x: number; y: number; from: Camera; moved: boolean } | null>(null);
  const tap = useRef<MouseEvent | null>(null);
  return {
    onPointerDown({ isPrimary, clientX, clientY }) {
      drag.current = isPrimary ? { x: clientX, y: clientY, from: camera, moved: false } : null;
    },
    onPointerMove({ pointerType, buttons, clientX, clientY }) {
      if (!drag.current || buttons !== 1) return;
      const [right, down] = [drag.current.x - clientX, drag.current.y - clientY];
      const scrolls = pointerType === 'touch' && Math.abs(down) > Math.abs(right);
      drag.current.moved ||= !scrolls && Math.hypot(right, down) > DRAG_THRESHOLD;
      if (drag.current.moved) steer(panned(drag.current.from, right / width, down / width), false);
    },
    onClickCapture(event) {
      const [dragged, first] = [drag.current?.moved, tap.current];
      drag.current = tap.current = null;
      if (dragged) return event.stopPropagation();
      // Two quick clicks on something that can be picked are two picks.
      if ((event.target as Element).closest('[data-legal=true], [data-start], [data-plaque]')) return;
      const { clientX, clientY, timeStamp, currentTarget } = event;
      const again =
        first &&
        timeStamp - first.timeStamp < DOUBLE_TAP.milliseconds &&
        Math.hypot(clientX - first.clientX, clientY - first.clientY) < DOUBLE_TAP.pixels;
      if (!again) return void (tap.current = event);
      event.stopPropagation();
      onDoubleTap();
      const at = offsetIn(currentTarget, clientX, clientY);
      steer(camera.size <= CLOSEST ? WHOLE_BOARD : zoomedAt(camera, DOUBLE_TAP.factor, at));
    },
  };
}
