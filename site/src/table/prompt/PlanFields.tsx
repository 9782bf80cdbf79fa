import type { JSX } from 'preact';
import {
  DialBonuses,
  dialedBy,
  factionOf,
  NONE,
  paramsOf,
  planForm,
  totalStrength,
  type Front,
  type Plan,
  type Sight,
} from '../../../../engine/core.ts';
import { Thing } from '../tokens.tsx';
import { isMimic, leadersAtLarge } from '../war/forces.ts';
import { findingsOf, priceOfVictory } from '../war/intelligence.ts';
import { sightOf } from '../war/sight.ts';
import { Control } from './controls.tsx';
import type { Draft, Row } from './draft.ts';
import type { FormProps } from './form.tsx';

/** The wheel's scale covers this share of its rim, and is open at the bottom. */
const SWEEP = 0.75;

function planOf({ answers }: Draft): Plan {
  const extras = Object.keys(answers).filter((name) => answers[name] === true);
  return { leader: NONE, weapon: NONE, defense: NONE, dial: 0, support: 0, ...answers, extras };
}

/** The battle wheel: the dial on its rim, and in its hub the total with a living leader. */
function Wheel({ sight, front, plan, most }: { sight: Sight; front: Front; plan: Plan; most: number }): JSX.Element {
  const { seat } = sight;
  const bonuses = DialBonuses.apply(sight, { ...front, seat, plans: { [seat]: plan } }, []);
  const total = bonuses.reduce((sum, { strength }) => sum + strength, totalStrength(sight, plan, true));
  const unknown = isMimic(sight, plan.leader);
  const rim = { r: 42, pathLength: 1, transform: 'rotate(135)' };
  return (
    <svg
      class="dt-wheel"
      viewBox="-50 -50 100 100"
      role="img"
      aria-label={`A dial of ${plan.dial} makes ${total}${unknown ? ", plus the opposing leader's strength" : ''}`}
    >
      <circle {...rim} stroke-dasharray={`${SWEEP} 1`} />
      <circle {...rim} class="dt-dialed" stroke-dasharray={`${(SWEEP * plan.dial) / most} 1`} />
      <text y="8" font-size={unknown ? 22 : 30} data-total>
        {total}
        {unknown && '+?'}
      </text>
      <text y="40" font-size="15">
        dial {plan.dial}
      </text>
    </svg>
  );
}

function Intelligence({ sight, front }: { sight: Sight; front: Front }): JSX.Element {
  const { rules } = sight;
  const leaders = leadersAtLarge(sight, front.opponent, front.territory);
  return (
    <div class="dt-intelligence" data-intelligence>
      {findingsOf(sight, front).map(([label, text]) => (
        <p key={label + text}>
          <b>{label}:</b> {text}
        </p>
      ))}
      <details>
        <summary>Leaders that they may still have ({leaders.length})</summary>
        <p class="dt-row">
          {leaders.map((id) => (
            <Thing key={id} rules={rules} id={id} name={nameInBattle(sight, id)} />
          ))}
        </p>
      </details>
    </div>
  );
}

/** The number on a mimic's disc counts in no battle, so it goes by a name that says what does. */
function nameInBattle(sight: Sight, leader: string): string {
  return `${sight.rules.name(leader)}${isMimic(sight, leader) ? ' (copies the opposing leader)' : ''}`;
}

function reworded(sight: Sight, field: Row['field']): Row['field'] {
  if (field.name === 'dialed-elite')
    return { ...field, label: `${factionOf(sight, dialedBy(sight, sight.seat)).elite?.name} dialed` };
  if (field.name !== 'leader') return field;
  const mimics = field.legal.map(String).filter((id) => isMimic(sight, id));
  return {
    ...field,
    names: { ...field.names, ...Object.fromEntries(mimics.map((id) => [id, nameInBattle(sight, id)])) },
  };
}

export function planRecap({ rules, draft }: FormProps): string {
  const plan = planOf(draft);
  const named = (slot: 'leader' | 'weapon' | 'defense'): string =>
    plan[slot] === NONE ? `no ${slot}` : rules.name(plan[slot]);
  const spice = 'support' in draft.answers ? ` with ${plan.support} spice` : '';
  return `Dial ${plan.dial}${spice}, ${named('leader')}, ${named('weapon')}, ${named('defense')}.`;
}

export function PlanFields(props: FormProps): JSX.Element {
  const { rules, prompt, draft, choose } = props;
  const sight = sightOf(props);
  const front = paramsOf(prompt, planForm);
  const plan = planOf(draft);
  const control = ({ field, value }: Row): JSX.Element => (
    <Control key={field.name} field={reworded(sight, field)} value={value} rules={rules} choose={choose} />
  );
  const { rows } = draft;
  const dial = rows.find(({ field, value }) => field.name === 'dial' && value !== undefined);
  const numbers = dial ? rows.slice(rows.indexOf(dial)) : [];
  return (
    <>
      <Intelligence sight={sight} front={front} />
      {rows.filter((row) => !numbers.includes(row)).map(control)}
      {dial && (
        <div class="dt-dial">
          <Wheel sight={sight} front={front} plan={plan} most={Math.max(1, ...dial.field.legal.map(Number))} />
          <div>{numbers.map(control)}</div>
        </div>
      )}
      {draft.complete && (
        <p class="dt-hint" data-price>
          {priceOfVictory(sight, front, plan)}
        </p>
      )}
    </>
  );
}
