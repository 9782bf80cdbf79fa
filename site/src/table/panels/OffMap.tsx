import type { JSX } from 'preact';
import { annexesOf, stacksIn, type OffMapPlace, type Scene } from '../../../../engine/core.ts';
import { factionStyle } from '../colours.ts';
import { Inspectable } from '../inspect/subject.tsx';
import type { Picking } from '../map/Targets.tsx';
import { offMapPlaces } from '../presentation.ts';
import { Mark, SeatName } from '../tokens.tsx';
import { forcesText } from '../words.ts';
import { PickButton } from './PickButton.tsx';

interface OffMapProps {
  scene: Scene;
  contested?: string;
  picking: Picking | null;
}

/** The places that have no outline on the map. An annex is also a marker of its own id, which stands at its gate. */
export function OffMap({ scene, contested, picking }: OffMapProps): JSX.Element | null {
  const { rules } = scene;
  const annexes = annexesOf(scene).map(({ place, gate }): Omit<OffMapPlace, 'status' | 'sections'> => ({
    id: place,
    name: rules.name(place),
    note: `Entered from ${rules.name(gate)}`,
    stacks: stacksIn(scene, place),
  }));
  const places = [...annexes, ...offMapPlaces(scene)];
  if (places.length === 0) return null;
  return (
    <ul class="dt-worlds" aria-label="Places off the map">
      {places.map(({ id, name, faction, tag, gauge, note, stacks }) => (
        <li
          key={id}
          class="dt-world"
          data-world={id}
          data-tone={gauge?.tone}
          data-contested={id === contested || undefined}
          style={factionStyle(faction)}
        >
          <p class="dt-seat-name">
            <Inspectable kind="marker" id={id}>
              <span class="dt-named">
                {faction && <Mark seat={faction} />}
                {name}
              </span>
            </Inspectable>
            {tag && <span class="dt-tag">{tag}</span>}
          </p>
          {gauge && <span class="dt-gauge" style={{ '--filled': gauge.filled }} />}
          <p class="dt-hint">{note}</p>
          {stacks.map((stack) => (
            <p key={stack.seat} data-visitor={stack.seat}>
              <SeatName rules={rules} seat={stack.seat} /> <b>{forcesText(rules, stack.seat, stack)}</b>
              {stack.advisors && ' as advisors'}
              {stack.note && `, ${stack.note}`}
            </p>
          ))}
          <PickButton rules={rules} id={id} picking={picking} />
        </li>
      ))}
    </ul>
  );
}
