import type { JSX } from 'preact';
import { annexesOf, stacksIn, type Scene } from '../../../../engine/core.ts';
import { Inspectable } from '../inspect/subject.tsx';
import type { Picking } from '../map/Targets.tsx';
import { SeatName } from '../tokens.tsx';
import { forcesText } from '../words.ts';
import { PickButton } from './PickButton.tsx';

interface AnnexesProps {
  scene: Scene;
  contested?: string;
  picking: Picking | null;
}

/** The territories that packs add to Arrakis. Each is also a prop of its own id, which stands at its gate. */
export function Annexes({ scene, contested, picking }: AnnexesProps): JSX.Element | null {
  const { rules } = scene;
  const annexes = annexesOf(scene);
  if (annexes.length === 0) return null;
  return (
    <ul class="dt-worlds" aria-label="Places within territories">
      {annexes.map(({ place, gate }) => (
        <li key={place} class="dt-world" data-annex={place} data-contested={place === contested || undefined}>
          <p class="dt-seat-name">
            <Inspectable kind="prop" id={place}>
              {rules.name(place)}
            </Inspectable>
          </p>
          <p class="dt-hint">Entered from {rules.name(gate)}</p>
          {stacksIn(scene, place).map((stack) => (
            <p key={stack.seat}>
              <SeatName rules={rules} seat={stack.seat} /> <b>{forcesText(rules, stack.seat, stack)}</b>
              {stack.advisors && ' as advisors'}
            </p>
          ))}
          <PickButton rules={rules} id={place} picking={picking} />
        </li>
      ))}
    </ul>
  );
}
