import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { engine, type Refusal } from '../../../../engine/core.ts';
import { toggled } from '../../sandbox/paths.ts';
import { Reason } from '../../table/claims.tsx';
import { OfferedOrders, OfferReminder, useOffer } from '../../table/orders/offer.tsx';
import { ModePicker } from '../../table/position/Picker.tsx';
import { withFirstOrders } from '../../table/session/preferences.ts';
import { wantsRoom } from '../address.ts';
import { RoomButton } from '../RoomButton.tsx';
import type { GameRecord } from '../saves/record.ts';
import { SheetLink } from '../SheetLink.tsx';
import { Places } from './Places.tsx';
import { deal, packsOf, peopleOf, roomFor, setupOf, tableOfPlan, type Plan } from './plan.ts';
import { playerChoiceOf } from './PlayerPicker.tsx';
import { RulingChoices } from './RulingChoices.tsx';

const LONGEST_SEED = 100;

interface NewGameProps {
  plan: Plan;
  onChange(plan: Plan): void;
  begin(record: GameRecord): void;
}

export function NewGame({ plan, onChange, begin }: NewGameProps): JSX.Element {
  const [failed, setFailed] = useState<{ plan: Plan; refusal: Refusal }>();
  const checked = useMemo(() => engine.check(setupOf(plan)), [plan]);
  const refusal = checked.ok ? failed?.plan === plan && failed.refusal : checked.refusal;
  const forRoom = wantsRoom();
  const people = plan.places.filter(({ bot }) => !bot).length;
  const offer = { ...useOffer(people > 1 ? 'people' : 'alone'), ...peopleOf(plan) };
  const amend = (change: Partial<Plan>): void => onChange({ ...plan, ...change });
  const start = (event: Event): void => {
    event.preventDefault();
    const dealt = deal(plan);
    if (!dealt.ok) return setFailed({ plan, refusal: dealt.refusal });
    const { record } = dealt;
    begin({ ...record, preferences: withFirstOrders(record.preferences, record.state, offer.orders) });
  };
  return (
    <form class="pl-panel" data-new-game onSubmit={start}>
      <h2>New game</h2>
      <Places places={plan.places} onChange={(places) => amend({ places })} />
      <p class="dt-hint">
        {playerChoiceOf(people)}
        {plan.seed.trim() && ' A room ignores the seed, and deals from a secret one.'}
      </p>
      <div class="pl-line">
        <ModePicker
          modes={['basic', 'advanced']}
          mode={plan.advanced ? 'advanced' : 'basic'}
          onPick={(mode) => amend({ advanced: mode === 'advanced' })}
        />
        <label class="pl-field">
          <span>Seed</span>
          <input
            type="text"
            data-control="seed"
            maxLength={LONGEST_SEED}
            placeholder="Blank for a random deal"
            autocomplete="off"
            value={plan.seed}
            onInput={({ currentTarget }) => amend({ seed: currentTarget.value })}
          />
        </label>
      </div>
      <fieldset>
        <legend class="dt-hint">Modules</legend>
        <div class="pl-line">
          {packsOf('module').map(({ id, name }) => (
            <label key={id} class="dt-tick">
              <input
                type="checkbox"
                data-control={`module:${id}`}
                checked={plan.modules.includes(id)}
                onChange={() => amend({ modules: toggled(plan.modules, id) })}
              />
              {name}
            </label>
          ))}
        </div>
      </fieldset>
      <OfferedOrders {...offer} />
      <RulingChoices plan={plan} onChange={amend} />
      <SheetLink table={tableOfPlan(plan)} />
      <div class="pl-go">
        {refusal && (
          <p class="dt-refusal" role="alert" data-refusal={refusal.claim}>
            <Reason refusal={refusal} />
          </p>
        )}
        <div class="dt-row">
          <button type="submit" class={forRoom ? undefined : 'dt-primary'} data-control="start" disabled={!checked.ok}>
            {forRoom ? 'Play at this screen' : 'Start the game'}
          </button>
          <RoomButton source={() => roomFor(plan)} disabled={!checked.ok} primary={forRoom} />
          <OfferReminder {...offer} />
        </div>
      </div>
    </form>
  );
}
