import type { JSX } from 'preact';
import type { Seat } from '../../../../engine/core.ts';
import { ClaimLink } from '../claims.tsx';
import { Mark } from '../tokens.tsx';
import type { Acting } from './form.tsx';
import { useGlosses } from './useGlosses.ts';

interface Declared {
  power: string;
  owner: Seat;
  intent: string;
  cancelled: boolean;
}

/** What cancelling each declared power would do. The question above it says what is about to happen. */
export function KaramaWindow({ view, rules }: Acting): JSX.Element {
  const outcomes = useGlosses()?.CANCELLED;
  const { uses } = view.business.attempt as { uses: Declared[] };
  const awaited = view.seat !== null && view.question?.awaiting.includes(view.seat);
  return (
    <ul class="dt-offer dt-pacts" data-briefing="karama">
      {uses.map(({ power, owner, intent, cancelled }) => {
        const [outcome, claim] = outcomes?.[power] ?? [`${rules.name(owner)} will not ${intent}.`, 'karama.cancel'];
        return (
          <li key={power} data-power={power}>
            <span>
              <Mark seat={owner} /> <b>{cancelled ? 'Cancelled:' : 'If a Karama cancels it:'}</b> {outcome}{' '}
              <ClaimLink id={claim} />
            </span>
          </li>
        );
      })}
      {awaited && !view.prompts.some(({ type }) => type === 'karama') && (
        <li class="dt-hint">You have no Karama to play. Everybody is asked, so that the wait gives no hand away.</li>
      )}
    </ul>
  );
}
