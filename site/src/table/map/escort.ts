import type { RefObject } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import type { Composer } from '../prompt/useComposer.ts';

function bring(element: Element | null | undefined): void {
  const still = matchMedia('(prefers-reduced-motion: reduce)').matches;
  element?.scrollIntoView({ block: 'nearest', behavior: still ? 'instant' : 'smooth' });
}

/**
 * Where the map and the form do not fit on one screen, brings the map when the reader opens a form that wants a place,
 * and the form once the map has given it one. It never scrolls unprompted. Call the result on each pick.
 */
export function useEscort(map: RefObject<Element>, composer?: Composer): () => void {
  const picked = useRef(false);
  const open = composer?.draft?.rows.at(-1);
  const wanted =
    open?.value === undefined && open?.field.name === composer?.picking?.field ? open?.field.name : undefined;
  const asked = wanted && !composer?.unasked ? `${composer?.prompt?.type} ${wanted}` : '';
  useEffect(() => {
    if (asked) bring(map.current);
  }, [asked]);
  useLayoutEffect(() => {
    if (picked.current && composer?.prompt && !wanted && !composer.objection)
      bring(map.current?.closest('.dt-table')?.querySelector(`[data-form="${composer.prompt.type}"]`));
    picked.current = false;
  });
  return () => void (picked.current = true);
}
