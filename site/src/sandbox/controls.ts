/// <reference types="vite/client" />
// Reads what the packs declare that they can stage.
import type { PackControls, SeatControls } from '../../../engine/internal.ts';

export const PACK_CONTROLS: PackControls[] = Object.values(
  import.meta.glob<PackControls>('../../../engine/{cards,factions/*,modules/*}/controls.ts', {
    eager: true,
    import: 'controls',
  }),
);

export function seatControls(seat: string): SeatControls | undefined {
  return PACK_CONTROLS.find((pack) => pack.seat?.seat === seat)?.seat;
}
