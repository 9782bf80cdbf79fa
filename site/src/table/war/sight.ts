import type { Own, Seat, Sight } from '../../../../engine/core.ts';
import type { FormProps } from '../prompt/form.tsx';

/** Only a seat is ever given a form. */
export function sightOf({ scene, view }: FormProps): Sight {
  return { ...scene, seat: view.seat as Seat, own: view.own as Own };
}
