// The forms that part with spice: bids, payment, bribes, and help for an ally.
import type { JSX } from 'preact';
import { allyOf, fundsWithAid, paramsOf, payForm, spendable, type Own } from '../../../../engine/core.ts';
import { ClaimLink } from '../claims.tsx';
import { OtherFields, type Form, type FormProps, type Forms } from './form.tsx';

const RAISES = [0, 1, 2, 4];

/** A view that has a prompt is a seat's. */
function purseOf({ view }: FormProps): Own {
  return view.own as Own;
}

function amountOf({ draft }: FormProps, field = 'spice'): number {
  return Number(draft.answers[field] ?? 0);
}

function Bid(props: FormProps): JSX.Element {
  const { draft, choose } = props;
  const own = purseOf(props);
  const [bid, funds] = [amountOf(props), fundsWithAid(own)];
  const legal = (draft.rows.find(({ field }) => field.name === 'spice')?.field.legal ?? []) as number[];
  const quick = legal.filter((spice) => RAISES.includes(spice - legal[0]) || spice === funds);
  return (
    <>
      {quick.length > 1 && (
        <div class="dt-row dt-quick" role="group" aria-label="Quick bids">
          {quick.map((spice) => (
            <button
              key={spice}
              type="button"
              data-quick={spice}
              aria-pressed={spice === bid}
              onClick={() => choose('spice', spice)}
            >
              {spice === funds ? `All ${spice}` : spice}
            </button>
          ))}
        </div>
      )}
      <OtherFields {...props} />
      <p class="dt-summary" data-left>
        {bid > funds ? (
          <>
            That is more than your {funds} spice: only a Karama could settle it. <ClaimLink id="karama.overbid" />
          </>
        ) : (
          `Winning would leave ${funds - bid} of ${funds} spice${own.aid > 0 ? `, counting your ally's ${own.aid}` : ''}.`
        )}
      </p>
    </>
  );
}

function Payment(props: FormProps): JSX.Element {
  const { price, escrowed } = paramsOf(props.prompt, payForm);
  const left = spendable(purseOf(props)) + escrowed - price + amountOf(props, 'aid');
  return (
    <>
      <OtherFields {...props} />
      <p data-left>You would keep {left} spice.</p>
    </>
  );
}

function Giving(props: FormProps): JSX.Element {
  const spice = spendable(purseOf(props));
  return (
    <>
      <OtherFields {...props} />
      {props.draft.complete && (
        <p data-left>
          You would keep {spice - amountOf(props)} of {spice} spice.
        </p>
      )}
    </>
  );
}

/** `words` is given the amount and the name of whoever gets it: the ally, unless the form asks. */
function giving(words: (spice: number, to: string) => string): Form {
  return {
    Fields: Giving,
    submit(props) {
      const { draft, rules, scene, view } = props;
      const to = draft.answers.to ?? (view.seat && allyOf(scene, view.seat));
      return draft.complete ? words(amountOf(props), rules.name(String(to))) : undefined;
    },
  };
}

export const SPENDING_FORMS: Forms = {
  bid: { Fields: Bid, submit: (props) => `Bid ${amountOf(props)}` },
  'silent-bid': { Fields: Bid, submit: (props) => `Seal a bid of ${amountOf(props) || 'nothing'}` },
  pay: { Fields: Payment },
  bribe: giving((spice, to) => `Bribe ${to} with ${spice}`),
  aid: giving((spice, to) => `Set ${spice} aside for ${to}`),
  gift: giving((spice, to) => `Give ${spice} to ${to}`),
};
