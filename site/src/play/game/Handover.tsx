import type { JSX } from 'preact';
import type { OpenQuestion, Rules, Seat } from '../../../../engine/core.ts';
import { liveryStyle } from '../../table/factions.ts';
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
  // The second half of a double click on the last player's button must not lift the curtain, or pass for anybody.
  const once = (run: () => void) => (click: MouseEvent) => click.detail < 2 && run();
  return (
    <div class="pl-curtain" data-curtain={next ?? ''} style={next && liveryStyle(next)}>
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
            onClick={once(() => take(seat))}
          >
            <span class="dt-named">
              I play <SeatName rules={rules} seat={seat} />
            </span>
          </button>
        ))}
        {question.window && next && (
          <button type="button" data-control="everyone-passes" onClick={once(everyonePasses)}>
            {needed.length > 1 ? 'We all pass' : `${rules.name(next)} passes`}
          </button>
        )}
      </div>
    </div>
  );
}
