import type { JSX } from 'preact';
import { Picker } from '../../table/position/Picker.tsx';
import { factionShown } from '../../table/presentation.ts';
import { Mark } from '../../table/tokens.tsx';
import { FEWEST_SEATS, MOST_SEATS, packsOf, USUAL_LEVEL, withFaction, type Place } from './plan.ts';
import { PlayerPicker } from './PlayerPicker.tsx';
import type { Seat } from '../../../../engine/core.ts';

const DRAWN = 'random';

interface PlacesProps {
  places: readonly Place[];
  onChange(places: readonly Place[]): void;
}

export function Places({ places, onChange }: PlacesProps): JSX.Element {
  const factions = [
    [DRAWN, 'Drawn at random'],
    ...packsOf('faction').map(({ id, name }) => [id, name] as const),
  ] as const;
  const counts = Array.from({ length: MOST_SEATS - FEWEST_SEATS + 1 }, (_, index) => String(FEWEST_SEATS + index));
  const resize = (length: number): void =>
    onChange(Array.from({ length }, (_, index) => places[index] ?? { faction: null, bot: USUAL_LEVEL }));
  return (
    <>
      <div class="dt-row">
        <Picker
          control="seats"
          label="Seats"
          value={String(places.length)}
          options={counts.map((count) => [count, count])}
          onPick={(count) => resize(Number(count))}
        />
        <button
          type="button"
          class="dt-quiet"
          data-control="draw-all"
          onClick={() => onChange(places.map((place) => ({ ...place, faction: null })))}
        >
          Draw every faction at random
        </button>
      </div>
      <ol class="pl-places">
        {places.map(({ faction, bot }, index) => (
          <li key={index} data-person={!bot || undefined}>
            <Mark seat={faction} />
            <Picker
              control={`faction-${index + 1}`}
              label={<span class="dt-unseen">Faction of seat {index + 1}</span>}
              value={faction ?? DRAWN}
              options={factions}
              onPick={(picked) => onChange(withFaction(places, index, picked === DRAWN ? null : (picked as Seat)))}
            />
            <PlayerPicker
              name={String(index + 1)}
              label={<span class="dt-unseen">Player of seat {index + 1}</span>}
              bot={bot}
              onPick={(level) => onChange(places.with(index, { faction, bot: level }))}
            />
            <p class="dt-hint">{faction ? factionShown(faction)?.tagline : 'Any faction that has no seat.'}</p>
          </li>
        ))}
      </ol>
    </>
  );
}
