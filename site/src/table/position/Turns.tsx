import type { JSX } from 'preact';
import { realChoices, type Rules, type Seat, type View } from '../../../../engine/core.ts';
import { blindPassWords } from '../prompt/passing.ts';
import { isPlayable } from '../session/session.ts';
import type { LocalGame } from '../session/useLocalGame.ts';
import { SeatName } from '../tokens.tsx';
import { namesOf } from '../words.ts';

interface TurnsProps {
  game: LocalGame;
  rules: Rules;
  view: View;
  /** Empty unless the reader sees all. */
  alsoSeen: readonly View[];
  actAs(seat: Seat): void;
}

/** Seeing all, the reader can act for any seat that no bot plays. */
function Actors({ game, rules, view, alsoSeen, actAs }: TurnsProps): JSX.Element {
  const views = [view, ...alsoSeen];
  const busy = (seat: Seat): boolean =>
    Boolean(view.question?.awaiting.includes(seat)) ||
    views.some((one) => one.seat === seat && realChoices(one.prompts).length > 0);
  return (
    <div class="dt-actors" role="group" aria-label="Act for" data-crowded={game.held.length > 3 || undefined}>
      {game.held.map((seat) => (
        <button
          key={seat}
          type="button"
          data-actor={seat}
          data-busy={busy(seat) || undefined}
          aria-pressed={seat === view.seat}
          aria-label={`Act for ${rules.name(seat)}`}
          title={rules.name(seat)}
          onClick={() => actAs(seat)}
        >
          <SeatName rules={rules} seat={seat} />
        </button>
      ))}
    </div>
  );
}

/** Whose go it is, where that is not plain. */
export function WhoseGo(props: TurnsProps): JSX.Element | null {
  const { game, rules, view, alsoSeen } = props;
  if (!view.question) return null;
  const { awaiting } = view.question;
  return (
    <>
      {alsoSeen.length > 0 && game.held.length > 0 && <Actors {...props} />}
      {!view.prompts.some(({ timing }) => timing === 'question') && (
        <p class="dt-hint">Waiting for {namesOf(rules, awaiting)}.</p>
      )}
    </>
  );
}

/** The buttons of a game held in the page: passing for everyone, changing seats, and pacing the bots. */
export function Shortcuts({ game, rules, view, alsoSeen, actAs }: TurnsProps): JSX.Element | null {
  if (!isPlayable(game.session))
    return (
      <button type="button" data-control="open-phase" onClick={() => game.turnTo(1)}>
        Open the phase
      </button>
    );
  if (!view.question) return null;
  const { awaiting, routine, title } = view.question;
  const mine = awaiting.filter((seat) => game.held.includes(seat));
  const myGo = view.seat !== null && mine.includes(view.seat);
  return (
    <>
      {routine && mine.length > (myGo ? 1 : 0) && (
        <button type="button" data-control="everyone-passes" data-asks={title} onClick={game.everyonePasses}>
          {blindPassWords(
            game.held.length === rules.seats.length ? 'Everyone passes' : 'All my seats pass',
            view.question,
          )}
        </button>
      )}
      {alsoSeen.length === 0 && !myGo && mine.length > 0 && (
        <button type="button" data-control="take-seat" onClick={() => actAs(mine[0])}>
          Look as {rules.name(mine[0])}
        </button>
      )}
      {mine.length < awaiting.length && (!game.botsRunning || mine.length === 0) && (
        <button type="button" data-control="bots" data-asks="" onClick={() => game.runBots(!game.botsRunning)}>
          {game.botsRunning ? 'Pause the bots' : 'Let the bots play'}
        </button>
      )}
    </>
  );
}
