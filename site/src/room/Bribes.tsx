import type { JSX } from 'preact';
import { Rulings, type Rules } from '../../../engine/core.ts';
import { ClaimLink, Reason } from '../table/claims.tsx';
import type { InRoom } from './people.ts';

/** The ruling that bars every bribe in this game, if it does. */
function barOnBribes(rules: Rules): { claim: string; usual: boolean } | undefined {
  const ruling = rules.find(Rulings, 'bribes');
  const usual = ruling?.default(rules.ruleset);
  if (!ruling || (rules.ruleset.rulings[ruling.id] ?? ruling.formerly ?? usual) !== 'barred') return undefined;
  return { claim: ruling.claim, usual: usual === 'barred' };
}

export function BribesOff({ rules }: Pick<InRoom, 'rules'>): JSX.Element | null {
  const bar = barOnBribes(rules);
  if (!bar) return null;
  return (
    <p data-bribes="off">
      <b>Bribes are off,</b> {bar.usual ? 'as the November FAQ has it for the Basic game' : 'by a ruling of this table'}
      . A deal can promise deeds, but no bribe can pay for them. <ClaimLink id={bar.claim} />
    </p>
  );
}

/** How a deal is paid for, or why it cannot be. */
export function Bribes({ rules, feed: { view } }: InRoom): JSX.Element {
  const bribe = view?.prompts.find(({ type }) => type === 'bribe');
  if (barOnBribes(rules)) return <BribesOff rules={rules} />;
  return (
    <p class="dt-hint" data-bribes="on">
      To pay for one, use <b>Bribe</b>, under “At any time” at the table.{' '}
      {bribe?.barred && <Reason refusal={bribe.barred} />}
      {!bribe &&
        view?.seat &&
        view.question &&
        'It is not offered now: it needs spice to spare, and a moment of play that allows it.'}
    </p>
  );
}
