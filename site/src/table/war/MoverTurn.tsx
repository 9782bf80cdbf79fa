import type { JSX } from 'preact';
import { MoverFrame, ShipmentPhase, shown, type Rules, type View } from '../../../../engine/core.ts';
import { SeatName } from '../tokens.tsx';
import { namesOf } from '../words.ts';

/** What is left of a seat's shipment and move, and who comes after. */
export function MoverTurn({ rules, view }: { rules: Rules; view: View }): JSX.Element | null {
  const mover = shown(view, MoverFrame);
  if (!mover) return null;
  const { seat, mayShip, moves } = mover;
  const queue = shown(view, ShipmentPhase)?.queue ?? [];
  return (
    <p class="dt-row dt-mover" data-frame="mover">
      <SeatName rules={rules} seat={seat} />
      <span data-left={mayShip}>{mayShip ? 'May ship' : 'No shipment left'}</span>
      <span data-left={moves > 0}>{moves > 1 ? `${moves} moves left` : moves > 0 ? 'May move' : 'No move left'}</span>
      <span class="dt-hint">{queue.length > 0 ? `Then ${namesOf(rules, queue)}` : 'Last to go'}</span>
    </p>
  );
}
