import type { JSX } from 'preact';
import type { OpenQuestion, Rules, Seat } from '../../../../engine/core.ts';
import { factionStyle } from '../../table/colours.ts';
import { blindPassWords } from '../../table/prompt/passing.ts';
import { SeatName } from '../../table/tokens.tsx';

interface HandoverProps {
  rules: Rules;
  question: OpenQuestion;
  people: readonly Seat[];
  take(seat: Seat): void;
  everyonePasses(): void;
}

/** Stands in for the controls while the curtain is down, and the table shows what a spectator may see. */
export function Handover({ rules, question, people, take, everyonePasses }: HandoverProps): JSX.Element {
  const needed = question.awaiting.filter((seat) => people.includes(seat));
  const [next] = needed;
  return (
    <div class="pl-curtain" data-curtain={next ?? ''} style={next && factionStyle(next)}>
      <p>
        {next && <b>Hand the screen to {rules.name(next)}. </b>}
        No secret is on show.
      </p>
      <div class="dt-row">
        {[...needed, ...people.filter((seat) => !needed.includes(seat))].map((seat) => (
          <button
            key={seat}
            type="button"
            class={seat === next ? 'dt-primary' : needed.includes(seat) ? undefined : 'dt-quiet'}
            data-take={seat}
            onClick={() => take(seat)}
          >
            <span class="dt-named">
              I play <SeatName rules={rules} seat={seat} />
            </span>
          </button>
        ))}
        {question.routine && next && (
          <button type="button" data-control="everyone-passes" data-asks={question.title} onClick={everyonePasses}>
            {blindPassWords(needed.length > 1 ? 'We all pass' : `${rules.name(next)} passes`, question)}
          </button>
        )}
      </div>
    </div>
  );
}
