import type { JSX } from 'preact';
import type { GameEvent, Rules } from '../../../../engine/core.ts';
import { ClaimLink } from '../claims.tsx';
import { liveryStyle } from '../factions.ts';
import { namesOf } from '../words.ts';

interface LogProps {
  rules: Rules;
  events: readonly GameEvent[];
  /** How many of the last events are new. */
  fresh: number;
}

const MOST_LINES = 300;

export function Log({ rules, events, fresh }: LogProps): JSX.Element {
  const first = Math.max(0, events.length - MOST_LINES);
  return (
    <div class="dt-log" role="group" aria-label="Log" tabIndex={0}>
      <ol>
        {events.length === 0 && <li class="dt-hint">Nothing has happened yet.</li>}
        {first > 0 && <li class="dt-hint">Only the last {MOST_LINES} lines are shown.</li>}
        {events.slice(first).map(({ faction, text, claim, audience }, index) => (
          <li
            key={first + index}
            style={faction ? liveryStyle(faction) : undefined}
            data-fresh={first + index >= events.length - fresh || undefined}
          >
            {audience && <span class="dt-tag">{namesOf(rules, audience)} only</span>} {text} <ClaimLink id={claim} />
          </li>
        ))}
      </ol>
    </div>
  );
}
