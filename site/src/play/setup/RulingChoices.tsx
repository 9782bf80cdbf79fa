import type { JSX } from 'preact';
import { ClaimLink } from '../../table/claims.tsx';
import { rulingsOf, type Plan } from './plan.ts';

interface RulingChoicesProps {
  plan: Plan;
  onChange(rulings: Plan['rulings']): void;
}

export function RulingChoices({ plan, onChange }: RulingChoicesProps): JSX.Element {
  const rulings = rulingsOf(plan).map((one) => ({ ...one, reading: plan.rulings[one.ruling.id] ?? one.usual }));
  const changes = rulings.filter(({ reading, usual }) => reading !== usual).length;
  return (
    <details class="pl-rulings">
      <summary data-control="rulings">
        Rulings on {rulings.length} disputed rules: {changes > 0 ? `${changes} changed` : 'the defaults'}
      </summary>
      {plan.places.some(({ faction }) => !faction) && (
        <p class="dt-hint">A faction drawn at random plays by its default rulings.</p>
      )}
      {rulings.map(({ ruling: { id, question, claim, readings }, usual, reading }) => (
        <fieldset key={id} data-ruling={id}>
          <legend>
            <b>{question}</b> <ClaimLink id={claim} />
          </legend>
          {Object.entries(readings).map(([name, text]) => (
            <label key={name} class="dt-tick">
              <input
                type="radio"
                name={id}
                value={name}
                checked={name === reading}
                onChange={() => onChange({ ...plan.rulings, [id]: name })}
              />
              <span>
                {text} {name === usual && <span class="dt-tag">default</span>}
              </span>
            </label>
          ))}
        </fieldset>
      ))}
    </details>
  );
}
