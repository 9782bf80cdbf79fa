// Panels for the choices that deserve more than a row of fields. What is legal is still asked of the engine.
import type { ComponentChildren, JSX } from 'preact';
import { options, sideOf, type Ambassador, type Answers, type Group, type Terror } from '../../../../engine/core.ts';
import { ClaimLink, Reason } from '../claims.tsx';
import { AMBASSADOR_LORE, TERROR_LORE, type Line } from '../inspect/lore.ts';
import { facesIn, shieldsOf } from '../pieces.ts';
import { AmbassadorToken, TerrorToken } from '../tokens.tsx';
import { Chips, Control, WhyNot } from './controls.tsx';
import type { FormProps, Forms } from './form.tsx';

/** One whole answer, sent by one click, or the reason why it cannot be. */
function Choice({ view, prompt, send, answers, label }: FormProps & { answers: Answers; label: string }): JSX.Element {
  const checked = options(view, prompt, answers);
  return (
    <p class="dt-row" data-offer={Object.values(answers).join(' ')}>
      <button
        type="button"
        disabled={!checked.ok}
        onClick={() => send({ type: prompt.type, answers, prompt: prompt.id })}
      >
        {label}
      </button>
      {!checked.ok && (
        <span class="dt-hint">
          <Reason refusal={checked.refusal} />
        </span>
      )}
    </p>
  );
}

function Offer({
  token,
  lore,
  children,
}: {
  token: JSX.Element;
  lore: Line;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <div class="dt-offer">
      <p>
        {token} {lore[0]} <ClaimLink id={lore[1]} />
      </p>
      {children}
    </div>
  );
}

function AmbassadorOffer(props: FormProps): JSX.Element {
  const { view, rules, prompt } = props;
  const { token, entrant } = prompt.params as { token: Ambassador; entrant: string };
  const side = sideOf({ rules, table: view.table }, 'ecaz');
  const own = token === 'ecaz';
  return (
    <Offer token={<AmbassadorToken token={token} />} lore={AMBASSADOR_LORE[token]}>
      {side.map((seat) => (
        <Choice
          key={seat}
          {...props}
          answers={own ? { effect: 'duke', for: seat } : { for: seat }}
          label={`${own ? 'Duke Vidal' : 'Trigger it'} for ${rules.name(seat)}`}
        />
      ))}
      {own && <Choice {...props} answers={{ effect: 'alliance' }} label={`Offer ${rules.name(entrant)} an alliance`} />}
    </Offer>
  );
}

function TerrorChoice(props: FormProps): JSX.Element {
  const { view, rules, prompt } = props;
  const { territory } = prompt.params as { territory: string };
  return (
    <>
      {facesIn(shieldsOf([view]), territory).map((token: Terror) => (
        <Offer key={token} token={<TerrorToken rules={rules} face={token} />} lore={TERROR_LORE[token]}>
          <Choice {...props} answers={{ token, alliance: false }} label={`Reveal ${rules.name(token)}`} />
          {options(view, prompt, { token }).ok && (
            <Choice {...props} answers={{ token, alliance: true }} label="Stake it on an alliance offer" />
          )}
        </Offer>
      ))}
    </>
  );
}

const REVIVERS: Readonly<Record<string, string | undefined>> = {
  normal: 'ordinary revival',
  funded: "the Emperor's spice",
  card: 'a card or an Ambassador',
};

function Deployment({ rules, prompt, draft: { rows }, choose }: FormProps): JSX.Element {
  const { group, source } = prompt.params as { group: Group; source: string };
  const [place, ...rest] = rows;
  return (
    <>
      <div class="dt-offer">
        <p>
          Revived by <b>{REVIVERS[source] ?? 'another power'}</b>. <ClaimLink id="deploy.qualifying-sources" />
        </p>
        <p>
          <b>{group.elite} Fedaykin</b> may go. Ordinary forces, and any already at home, may not.{' '}
          <ClaimLink id="deploy.only-this-batch" />
        </p>
      </div>
      <Chips {...place} field={{ ...place.field, barred: [] }} rules={rules} choose={choose} />
      <WhyNot rules={rules} field={place.field} />
      {rest.map((row) => (
        <Control key={row.field.name} {...row} rules={rules} choose={choose} />
      ))}
    </>
  );
}

export const OFFER_FORMS: Forms = {
  ambassador: { Offers: AmbassadorOffer, decline: 'Leave it in place' },
  terror: { Offers: TerrorChoice, decline: 'Leave it hidden' },
  deploy: { Fields: Deployment, decline: 'Leave them at home' },
};
