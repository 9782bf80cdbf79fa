import type { JSX } from 'preact';
import {
  occupierOf,
  populationOf,
  stacksIn,
  worldsInPlay,
  type Scene,
  type WorldSheet,
} from '../../../../engine/core.ts';
import { liveryStyle } from '../factions.ts';
import { Inspectable } from '../inspect/subject.tsx';
import type { Picking } from '../map/Targets.tsx';
import { faceOf, populationText } from '../pieces.ts';
import { Mark, SeatName } from '../tokens.tsx';
import { forcesText } from '../words.ts';
import { PickButton } from './PickButton.tsx';

interface WorldsProps {
  scene: Scene;
  contested?: string;
  picking: Picking | null;
}

function World({ scene, contested, picking, sheet }: WorldsProps & { sheet: WorldSheet }): JSX.Element {
  const { rules } = scene;
  const { id, native, threshold } = sheet;
  const face = faceOf(scene, id);
  const population = populationOf(scene, sheet);
  // Ordinary forces on Salusa are no part of its population, so they are listed like visitors.
  const others = stacksIn(scene, id).filter(
    ({ seat, normal, elite }) => seat !== native || normal + elite > population,
  );
  return (
    <li
      class="dt-world"
      data-world={id}
      data-face={face}
      data-contested={id === contested || undefined}
      style={liveryStyle(native)}
    >
      <p class="dt-seat-name">
        <Inspectable kind="world" id={id}>
          <span class="dt-named">
            <Mark seat={native} />
            {rules.name(id)}
          </span>
        </Inspectable>
        <span class="dt-tag">{face}</span>
      </p>
      <span class="dt-gauge" style={{ '--filled': Math.min(1, population / threshold / 2) }} />
      <p class="dt-hint">{populationText(scene, sheet)}</p>
      {others.map((stack) => (
        <p key={stack.seat} data-visitor={stack.seat}>
          <SeatName rules={rules} seat={stack.seat} /> <b>{forcesText(rules, stack.seat, stack)}</b>
          {occupierOf(scene, id) === stack.seat && ', occupier'}
        </p>
      ))}
      <PickButton rules={rules} id={id} picking={picking} />
    </li>
  );
}

export function Worlds(props: WorldsProps): JSX.Element | null {
  const worlds = worldsInPlay(props.scene);
  if (worlds.length === 0) return null;
  return (
    <ul class="dt-worlds" aria-label="Homeworlds">
      {worlds.map((sheet) => (
        <World key={sheet.id} {...props} sheet={sheet} />
      ))}
    </ul>
  );
}
