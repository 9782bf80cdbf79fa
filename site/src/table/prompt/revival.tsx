import type { JSX } from 'preact';
import {
  engine,
  freeRevivalsLeft,
  quoteForces,
  revivableLeaders,
  revivalsLeft,
  sizeOf,
  spendable,
  termsFor,
  type Rules,
  type Sight,
  type View,
} from '../../../../engine/core.ts';
import { Leader } from '../tokens.tsx';
import { counted, groupText } from '../words.ts';
import { Chips } from './controls.tsx';
import type { Suggest } from './draft.ts';
import { OtherFields, type Acting, type FormProps, type Forms } from './form.tsx';

/** For a seat's view, which any that has a prompt is. */
function sightOf({ seat, own, table }: View, rules: Rules): Sight {
  return { rules, table, seat, own } as Sight;
}

function priceText(spice: number): string {
  return spice > 0 ? `${spice} spice` : 'free';
}

/** A revival starts with the forces that cost nothing. */
export function freeForces(view: View): Suggest {
  const sight = sightOf(view, engine.rulesFor(view.ruleset));
  const free = freeRevivalsLeft(sight, sight.seat);
  return ({ name, legal }) => (name === 'forces' ? legal.findLast((forces) => Number(forces) <= free) : undefined);
}

export function Tanks({ view, rules, composer }: Acting): JSX.Element | null {
  if (!view.own) return null;
  const sight = sightOf(view, rules);
  const { tanks } = view.table.players[sight.seat];
  const leaders = revivableLeaders(sight);
  const most = Math.max(0, Math.min(sizeOf(tanks), revivalsLeft(sight, sight.seat)));
  const free = Math.min(most, freeRevivalsLeft(sight, sight.seat));
  return (
    <div class="dt-offer" data-briefing="revival">
      <p>
        {sizeOf(tanks) === 0 ? (
          'You have no forces in the Tanks.'
        ) : (
          <>
            Your forces in the Tanks: <b>{groupText(tanks)}</b>. Left to revive this turn: <b>{most}</b>, of which{' '}
            <b>{free}</b> free.
          </>
        )}
      </p>
      {composer.prompt?.type !== 'revive-leader' &&
        leaders.map((id) => (
          <p key={id} class="dt-row" data-dead={id}>
            <Leader rules={rules} id={id} /> <small>{priceText(termsFor(sight, id).price)}</small>
          </p>
        ))}
    </div>
  );
}

function quoteOf({ view, rules, draft: { answers } }: FormProps): ReturnType<typeof quoteForces> {
  const sight = sightOf(view, rules);
  return quoteForces(sight, sight.seat, { normal: Number(answers.forces ?? 0), elite: Number(answers.elite ?? 0) });
}

function Forces(props: FormProps): JSX.Element {
  const { seat, own, table } = sightOf(props.view, props.rules);
  const { group, paid, cost } = quoteOf(props);
  const [chosen, dead] = [sizeOf(group), sizeOf(table.players[seat].tanks)];
  const fate = (index: number): string => (index < chosen - paid ? 'free' : index < chosen ? 'paid' : 'stays');
  return (
    <>
      <OtherFields {...props} />
      <p class="dt-vats" aria-hidden="true">
        {Array.from({ length: dead }, (_, index) => (
          <span key={index} data-fate={fate(index)} />
        ))}
      </p>
      <p data-left>
        {chosen - paid} free and {paid} paid for, leaving {dead - chosen} in the Tanks and {spendable(own) - cost}{' '}
        spice.
      </p>
    </>
  );
}

function Leaders(props: FormProps): JSX.Element {
  const { view, rules, draft, choose } = props;
  const sight = sightOf(view, rules);
  const row = draft.rows.find(({ field }) => field.name === 'leader');
  return (
    <>
      {row && <Chips {...row} rules={rules} choose={choose} note={(id) => priceText(termsFor(sight, id).price)} />}
      <OtherFields {...props} drawn={['leader']} />
      {row?.value && (
        <p data-left>You would keep {spendable(sight.own) - termsFor(sight, String(row.value)).price} spice.</p>
      )}
    </>
  );
}

export const REVIVAL_FORMS: Forms = {
  revive: { Fields: Forces, submit: (props) => `Revive ${counted(sizeOf(quoteOf(props).group), 'force')}` },
  'revive-leader': {
    Fields: Leaders,
    submit: ({ rules, draft }) => (draft.complete ? `Revive ${rules.name(String(draft.answers.leader))}` : undefined),
  },
};
