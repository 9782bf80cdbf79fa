import type { JSX } from 'preact';
import { goalOf, sideOf, victoryCount, type Scene, type Seat } from '../../../../engine/core.ts';
import { Inspectable } from '../inspect/subject.tsx';

/** How near a seat's side is to winning: a pip for each stronghold that it needs, filled for each that it has. */
export function Standing({ scene, seat }: { scene: Scene; seat: Seat }): JSX.Element {
  const side = sideOf(scene, seat);
  const held = victoryCount(scene, side);
  const goal = goalOf(scene, side).strongholds;
  const label = `${held} of ${goal} strongholds${side.length > 1 ? ', with its ally' : ''}`;
  return (
    <Inspectable kind="victory" id={seat}>
      <span class="dt-pips" role="img" aria-label={label} title={label} data-near={held >= goal - 1 || undefined}>
        {Array.from({ length: Math.max(goal, held) }, (_, index) => (
          <i key={index} data-held={index < held || undefined} />
        ))}
      </span>
    </Inspectable>
  );
}
