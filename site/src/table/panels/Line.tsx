import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { GameEvent, Rules } from '../../../../engine/core.ts';
import { ClaimLink } from '../claims.tsx';
import { factionStyle } from '../colours.ts';
import { namesOf } from '../words.ts';

interface LineProps {
  rules: Rules;
  event: GameEvent;
  /** Whether it is picked out, as new or as the reader's own. */
  marked?: boolean;
}

/** One event in a list. */
export function Line({ rules, event, marked }: LineProps): JSX.Element {
  const { faction, text, claim, audience } = event;
  return useMemo(
    () => (
      <li style={faction ? factionStyle(faction) : undefined} data-faction={faction} data-fresh={marked || undefined}>
        {audience && <span class="dt-tag">{namesOf(rules, audience)} only</span>} {text} <ClaimLink id={claim} />
      </li>
    ),
    [faction, text, claim, audience?.join(), marked],
  );
}
