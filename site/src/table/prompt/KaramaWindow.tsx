import type { JSX } from 'preact';
import { AttemptFrame, shown } from '../../../../engine/core.ts';
import { HintLine } from '../claims.tsx';
import { declared } from '../presentation.ts';
import { Mark } from '../tokens.tsx';
import type { Acting } from './form.tsx';

/** What cancelling each declared power would do. The question above it says what is about to happen. */
export function KaramaWindow({ view, rules }: Acting): JSX.Element {
  const uses = shown(view, AttemptFrame)?.uses ?? [];
  const awaited = view.seat !== null && view.question?.awaiting.includes(view.seat);
  return (
    <ul class="dt-offer dt-pacts" data-briefing="karama">
      {uses.map(({ power, owner, intent, cancelled }) => {
        const hint = declared(rules, (shown) => shown.cancelled?.[power]) ?? [
          `${rules.name(owner)} will not ${intent}.`,
          'karama.cancel',
        ];
        return (
          <li key={power} data-power={power}>
            <span>
              <Mark seat={owner} /> <b>{cancelled ? 'Cancelled.' : 'What a Karama does:'}</b> <HintLine hint={hint} />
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
