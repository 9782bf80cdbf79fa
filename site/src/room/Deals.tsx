import type { JSX } from 'preact';
import * as z from 'zod';
import { factionSchema, type Seat } from '../../../engine/core.ts';
import { LIMITS, type Deal } from '../../../tools/server/protocol.ts';
import { SeatName } from '../table/tokens.tsx';
import { namesOf } from '../table/words.ts';
import { Bribes } from './Bribes.tsx';
import { submitting, Tick, toggled } from './controls.tsx';
import { awaitsAnswer } from './conversations.ts';
import { humanSeats, type InRoom } from './people.ts';
import { draftKey, useDraft } from './useDraft.ts';
import { useVerdict } from './useVerdict.tsx';

function Entry({ rules, me, send, deal }: InRoom & { deal: Deal }): JSX.Element {
  const { id, from, to, terms, status, acceptedBy, turn } = deal;
  const { attempt, complaint } = useVerdict();
  const undecided = to.filter((seat) => !acceptedBy.includes(seat));
  const button = (label: string, type: 'accept' | 'decline' | 'withdraw'): JSX.Element => (
    <button type="button" data-command={type} onClick={() => void attempt(send('deals', { type, deal: id }))}>
      {label}
    </button>
  );
  return (
    <li class="rm-deal" data-deal={status}>
      <p class="dt-row">
        <b>
          <SeatName rules={rules} seat={from} />
        </b>
        to {namesOf(rules, to)}, turn {turn}
        <span class="dt-tag">{status}</span>
        {deal.private && <span class="dt-tag">private</span>}
      </p>
      <p>
        <bdi data-terms>{terms}</bdi>
      </p>
      {status === 'proposed' && (
        <p class="dt-row">
          {awaitsAnswer(deal, me?.seat) ? (
            <>
              {button('Accept', 'accept')}
              {button('Decline', 'decline')}
            </>
          ) : (
            <span class="dt-hint">Waiting for {namesOf(rules, undecided)}.</span>
          )}
          {from === me?.seat && button('Withdraw', 'withdraw')}
        </p>
      )}
      {complaint}
    </li>
  );
}

function Proposal({ feed: { room }, rules, send, partners }: InRoom & { partners: Seat[] }): JSX.Element {
  const [to, setTo] = useDraft(
    draftKey(room, 'deal to'),
    z.array(factionSchema),
    partners.length === 1 ? partners : [],
  );
  const [terms, setTerms] = useDraft(draftKey(room, 'deal terms'), z.string(), '');
  const [secret, setSecret] = useDraft(draftKey(room, 'deal private'), z.boolean(), false);
  const { attempt, complaint } = useVerdict();
  const propose = async (): Promise<void> => {
    if (await attempt(send('deals', { type: 'propose', to, terms: terms.trim(), private: secret }))) setTerms('');
  };
  return (
    <form class="rm-stack" data-form="deal" aria-label="Propose a deal" onSubmit={submitting(propose)}>
      <div class="dt-row" role="group" aria-label="Propose to">
        <b>Propose to</b>
        {partners.map((seat) => (
          <Tick key={seat} name={seat} checked={to.includes(seat)} toggle={() => setTo(toggled(to, seat))}>
            <SeatName rules={rules} seat={seat} />
          </Tick>
        ))}
      </div>
      <textarea
        aria-label="Terms"
        placeholder="Terms: who does what, and by when"
        rows={2}
        maxLength={LIMITS.terms}
        value={terms}
        onInput={({ currentTarget }) => setTerms(currentTarget.value)}
      />
      <div class="dt-row">
        <button disabled={to.length === 0 || terms.trim() === ''}>Propose</button>
        <Tick name="private" checked={secret} toggle={() => setSecret(!secret)}>
          Show it only to its parties
        </Tick>
      </div>
      {complaint}
    </form>
  );
}

export function Deals(props: InRoom): JSX.Element {
  const { feed, me } = props;
  const partners = humanSeats(feed.room).filter((seat) => seat !== me?.seat);
  const open = (deal: Deal): number => Number(deal.status === 'proposed');
  const deals = feed.deals.toReversed().sort((a, b) => open(b) - open(a));
  const mayPropose = Boolean(me?.seat) && feed.room.status === 'playing';
  return (
    <>
      {deals.length > 0 && (
        <ul class="rm-list" aria-label="Deals">
          {deals.map((deal) => (
            <Entry key={deal.id} {...props} deal={deal} />
          ))}
        </ul>
      )}
      <p class="dt-hint" data-unenforced>
        <b>Unenforced.</b> The ledger records promises, and the game holds nobody to them.
      </p>
      <Bribes {...props} />
      {mayPropose && (partners.length > 0 ? <Proposal {...props} partners={partners} /> : <p>Bots make no deals.</p>)}
      {!mayPropose && deals.length === 0 && <p>No deal is on show.</p>}
    </>
  );
}
