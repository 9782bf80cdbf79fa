import type { JSX } from 'preact';
import { engine, PHASE_NAMES, view } from '../../../../engine/core.ts';
import { useKept } from '../../lib/kept.ts';
import { OfferedOrders, useOffer } from '../../table/orders/offer.tsx';
import { heldSeats, withFirstOrders, type Preferences } from '../../table/session/preferences.ts';
import { namesOf } from '../../table/words.ts';
import { RoomButton, roomOf } from '../RoomButton.tsx';
import type { GameRecord } from '../saves/record.ts';
import { keptPlayerChoice } from './kept.ts';
import { amongPeople, USUAL_LEVEL } from './plan.ts';
import { playerChoiceOf } from './PlayerPicker.tsx';
import { Players } from './Players.tsx';

/** Unless bots have seats already, the reader takes the one that play is waiting for. */
function suggestion({ state, preferences }: GameRecord): Preferences {
  if (Object.keys(preferences.bots).length > 0) return preferences;
  const { factions } = state.ruleset;
  const mine = engine.awaiting(state)[0] ?? factions[0];
  return {
    ...preferences,
    bots: Object.fromEntries(factions.flatMap((seat) => (seat === mine ? [] : [[seat, USUAL_LEVEL]]))),
  };
}

interface SeatingProps {
  id: string;
  record: GameRecord;
  sit(record: GameRecord): void;
  leave(): void;
}

/** A staged position or a bare save says nothing of who plays it. */
export function Seating({ id, record, sit, leave }: SeatingProps): JSX.Element {
  const [choice, setChoice] = useKept(keptPlayerChoice(id), { bots: suggestion(record).bots, confirming: true });
  const { confirming } = choice;
  const preferences = { ...record.preferences, bots: choice.bots };
  const seats = heldSeats(record.state, preferences);
  const people = seats.length;
  const offer = useOffer(people > 1 ? 'people' : 'alone');
  const state = people > 1 && confirming ? amongPeople(record.state) : record.state;
  const rules = engine.rulesFor(state.ruleset);
  const { question, table } = view(state, null);
  return (
    <section class="pl-panel" data-seating>
      <h2>Who plays?</h2>
      <p>
        <b>
          Turn {table.turn}, {PHASE_NAMES[table.phase]}.
        </b>{' '}
        {question ? `Play is waiting for ${namesOf(rules, question.awaiting)}.` : 'The game is over.'}
      </p>
      <Players rules={rules} preferences={preferences} onChange={({ bots }) => setChoice({ bots, confirming })} />
      {people > 1 && record.state.ruleset.rulings['confirm-payment'] !== 'always' && (
        <label class="dt-tick">
          <input
            type="checkbox"
            checked={confirming}
            onChange={() => setChoice({ ...choice, confirming: !confirming })}
          />
          From now on every auction’s winner confirms the payment, so that the wait betrays no Karama
        </label>
      )}
      <OfferedOrders {...offer} rules={rules} seats={seats} />
      <div class="dt-row">
        <button
          type="button"
          class="dt-primary"
          data-control="start"
          onClick={() =>
            sit({ ...record, state, preferences: withFirstOrders(preferences, state, offer.orders), seated: true })
          }
        >
          Carry on
        </button>
        <RoomButton source={() => roomOf({ state, preferences })} disabled={!question} />
        <button type="button" class="dt-quiet" data-control="leave" onClick={leave}>
          All games
        </button>
      </div>
      <p class="dt-hint">{playerChoiceOf(people)}</p>
    </section>
  );
}
