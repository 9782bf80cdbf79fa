import type { JSX } from 'preact';
import { Cards, isSeat, Leaders, type Marker, type Rules } from '../../../engine/core.ts';
import { coloursOf, factionStyle } from './colours.ts';
import { Inspectable } from './inspect/subject.tsx';

export function Mark({ seat }: { seat: string | null }): JSX.Element {
  return <span class="dt-mark" style={factionStyle(seat)} data-mark={coloursOf(seat).mark} aria-hidden="true" />;
}

export function SeatName({ rules, seat }: { rules: Rules; seat: string }): JSX.Element {
  return (
    <span class="dt-named">
      <Mark seat={seat} />
      {rules.name(seat)}
    </span>
  );
}

/** A leader's disc, bearing its strength. */
export function Leader({ rules, id }: { rules: Rules; id: string }): JSX.Element {
  const { name, faction, strength } = rules.get(Leaders, id);
  return (
    <Inspectable kind="leader" id={id}>
      <span class="dt-named dt-leader">
        <span class="dt-disc" style={factionStyle(faction)} title={name}>
          {strength}
        </span>{' '}
        <span>{name}</span>
      </span>
    </Inspectable>
  );
}

/** A card's name, edged by what it does in battle. */
export function Card({ rules, id }: { rules: Rules; id: string }): JSX.Element {
  const { name, slots, summary } = rules.get(Cards, id);
  return (
    <Inspectable kind="card" id={id}>
      <span class="dt-card" data-slot={slots.length === 1 ? slots[0] : undefined} title={summary}>
        {name}
      </span>
    </Inspectable>
  );
}

export function MarkerToken({ marker: { id, name, label = name, faction } }: { marker: Marker }): JSX.Element {
  return (
    <Inspectable kind="marker" id={id}>
      <span class="dt-piece" style={factionStyle(faction)}>
        {label}
        {label !== name && <span class="dt-unseen">: {name}</span>}
      </span>
    </Inspectable>
  );
}

/** Draws an id as whatever it names: a card, a leader or a faction. */
export function Thing({ rules, id, name }: { rules: Rules; id: string; name?: string }): JSX.Element {
  const named = name ?? rules.name(id);
  if (named !== rules.name(id)) return <span>{named}</span>;
  if (rules.find(Cards, id)) return <Card rules={rules} id={id} />;
  if (rules.find(Leaders, id)) return <Leader rules={rules} id={id} />;
  return isSeat(rules.seats, id) ? <SeatName rules={rules} seat={id} /> : <span>{named}</span>;
}
