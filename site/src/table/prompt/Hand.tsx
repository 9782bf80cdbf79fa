import type { JSX } from 'preact';
import { Cards, handLimit, spendable, type CardSheet, type Own, type Seat } from '../../../../engine/core.ts';
import { Inspecting } from '../inspect/subject.tsx';
import { declared } from '../presentation.ts';
import { Card, SeatName } from '../tokens.tsx';
import type { Acting } from './form.tsx';
import { fieldTaking, playOf } from './survey.ts';

interface HeldProps extends Acting {
  sheet: CardSheet;
  /** Set where the card is promised to something. */
  pledged: boolean;
}

function Held({ view, rules, composer, sheet: { id, slots, summary }, pledged }: HeldProps): JSX.Element {
  const moment = declared(rules, ({ cardTimes }) => cardTimes?.[id]) ?? (slots.length > 0 ? 'In a battle plan' : '');
  const play = pledged ? undefined : playOf(view, rules, id);
  if (!play || play.obstacle)
    return (
      <li data-held={id}>
        <Card rules={rules} id={id} />
        <small>{pledged ? 'Set aside until this is settled' : (play?.obstacle?.message ?? moment)}</small>
      </li>
    );
  const { prompt, choices } = play;
  const planned = composer.prompt?.type === 'plan' && Object.values(composer.draft?.answers ?? {}).includes(id);
  const use = (): void => {
    const rows = composer.prompt?.type === prompt.type && composer.draft?.rows;
    const field = rows && fieldTaking(view, rules, rows, id);
    if (field) composer.choose(field, id);
    else if (!rows) composer.open(prompt.type, choices);
  };
  return (
    <li data-held={id} data-lit>
      <button type="button" title={summary} onClick={use}>
        <Inspecting.Provider value={null}>
          <Card rules={rules} id={id} />
        </Inspecting.Provider>
        <small>{planned ? 'In the plan' : prompt.type === 'plan' ? 'Put it in the plan' : `${prompt.label}…`}</small>
      </button>
    </li>
  );
}

/** The acting seat's spice and cards. A card that can be played now opens its action. */
export function Hand({ seat, own, ...acting }: Acting & { seat: Seat; own: Own }): JSX.Element {
  const { rules, view } = acting;
  const copies = (cards: readonly string[], id: string): number => cards.filter((card) => card === id).length;
  return (
    <div class="dt-holdings" role="group" aria-label={`Spice and cards of ${rules.name(seat)}`}>
      <p class="dt-row">
        <SeatName rules={rules} seat={seat} />
        <span data-purse>
          <b>{spendable(own)}</b> spice
          {own.escrow.spice > 0 && `, and ${own.escrow.spice} held back`}
          {own.aid > 0 && `, and ${own.aid} from your ally`}
        </span>
        <span data-room>
          <b>{own.hand.length}</b> of {handLimit({ rules, table: view.table }, seat)} cards
        </span>
      </p>
      {own.hand.length > 0 && (
        <ul>
          {own.hand.map((id, index) => (
            <Held
              key={`${id} ${index}`}
              {...acting}
              sheet={rules.get(Cards, id)}
              pledged={copies(own.hand.slice(0, index), id) < copies(own.escrow.cards, id)}
            />
          ))}
        </ul>
      )}
    </div>
  );
}
