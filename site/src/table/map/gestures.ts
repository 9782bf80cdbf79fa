import type { JSX, RefObject } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { panned, type Camera } from './camera.ts';

const DRAG_THRESHOLD = 5;
const TYPICAL_WIDTH = 400;

export function useWidth(element: RefObject<Element>): number {
  const [width, setWidth] = useState(TYPICAL_WIDTH);
  useEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) => setWidth(contentRect.width || TYPICAL_WIDTH));
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, [element]);
  return width;
}

type DragHandlers = Pick<JSX.SVGAttributes<SVGSVGElement>, 'onPointerDown' | 'onPointerMove' | 'onClickCapture'>;

/** Pans by mouse. A finger is left to scroll the page. */
export function useDrag(camera: Camera, width: number, move: (camera: Camera) => void): DragHandlers {
  const drag = useRef<{ x: number; y: number; from: Camera; moved: boolean } | null>(null);
  return {
    onPointerDown({ pointerType, clientX, clientY }) {
      drag.current = pointerType === 'mouse' ? { x: clientX, y: clientY, from: camera, moved: false } : null;
    },
    onPointerMove({ buttons, clientX, clientY }) {
      if (!drag.current || buttons !== 1) return;
      const [right, down] = [drag.current.x - clientX, drag.current.y - clientY];
      drag.current.moved ||= Math.hypot(right, down) > DRAG_THRESHOLD;
      if (drag.current.moved) move(panned(drag.current.from, right / width, down / width));
    },
    onClickCapture(event) {
      if (drag.current?.moved) event.stopPropagation();
      drag.current = null;
    },
  };
}
