import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Failure, PlayedStep } from '../../../../engine/staging/core.ts';
import { Reason } from '../claims.tsx';
import { SEE_ALL, type Eyes } from '../session/perspective.ts';
import type { LocalGame } from '../session/useLocalGame.ts';
import { counted } from '../words.ts';
import { wordedChecks } from './checks.ts';
import { Damaged } from './Damaged.tsx';
import { deedOf } from './deed.ts';
import { pageName } from './wish.ts';

interface WalkthroughProps {
  game: LocalGame;
  steps: number;
  failure: Failure | null;
  eyes: Eyes;
}

function Checks({ played }: { played: PlayedStep }): JSX.Element | null {
  const checks = wordedChecks(played);
  if (checks.length === 0) return null;
  return (
    <ul class="dt-checks" aria-label="Expectations">
      {checks.map((check, index) => (
        <li key={index} data-passed={String(check.passed)}>
          <span role="img" aria-label={check.passed ? 'Holds' : 'Fails'}>
            {check.passed ? '✓' : '✗'}
          </span>{' '}
          {check.label} <b>{check.text}</b>
        </li>
      ))}
    </ul>
  );
}

/** A fixture's notes and expectations tell every seat's secrets, so other viewers must ask for them. */
function Step({ played, eyes }: { played: PlayedStep; eyes: Eyes }): JSX.Element {
  const { step, moves, damage } = played;
  const [asked, setAsked] = useState(false);
  const open = asked || eyes === SEE_ALL;
  const deed = damage ? undefined : deedOf(played, open ? SEE_ALL : eyes);
  return (
    <>
      {open && step.note && <p class="dt-note">{step.note}</p>}
      {open && damage && <Damaged damage={damage} />}
      {deed && (moves.length > 0 || deed.refusal) && <p class="dt-deed">{deed.text}</p>}
      {deed?.refusal && (
        <p class="dt-refusal" data-refusal={deed.refusal.claim}>
          <b>{step.refused ? 'Refused, as expected.' : 'Refused.'}</b> <Reason refusal={deed.refusal} />
        </p>
      )}
      {open ? (
        <Checks played={played} />
      ) : (
        <button type="button" class="dt-quiet" data-control="reveal-step" onClick={() => setAsked(true)}>
          Show the fixture's notes, actions and expectations, secrets included
        </button>
      )}
    </>
  );
}

function Story({ game, steps, failure, eyes }: WalkthroughProps): JSX.Element {
  const { pages, page, moves } = game.session;
  const current = pages[page];
  if (moves.length > 0) return <p class="dt-hint">You have left the fixture. Play on as far as you like.</p>;
  return (
    <>
      {current.kind === 'step' && <Step played={current.played} eyes={eyes} />}
      {current.kind === 'staged' && (
        <p class="dt-hint">The position before its phase opens. It can be looked at, but not yet played.</p>
      )}
      {current.kind === 'opening' && (
        <p class="dt-hint">Follow the fixture with Next ({counted(steps, 'step')}), or play any move yourself.</p>
      )}
      {failure && page === pages.length - 1 && (
        <p class="dt-refusal" data-failure>
          <b>The fixture fails here.</b> {eyes === SEE_ALL && failure.message}
        </p>
      )}
    </>
  );
}

export function Walkthrough(props: WalkthroughProps): JSX.Element {
  const { game, steps } = props;
  const { pages, page, moves } = game.session;
  const free = moves.length > 0;
  const name = pageName(pages, page, steps);
  // Buttons are dimmed rather than disabled, so that the keyboard keeps its place at either end.
  const button = (
    control: string,
    label: ComponentChildren,
    open: boolean,
    run: () => void,
    style?: string,
  ): JSX.Element => (
    <button
      key={control === 'return' ? 'next' : control}
      type="button"
      class={style}
      data-control={control}
      data-repeats={['next', 'previous'].includes(control) || undefined}
      aria-disabled={!open}
      onClick={() => open && run()}
    >
      {label}
    </button>
  );
  return (
    <div class="dt-walk" data-page={page} data-free={free || undefined}>
      <div class="dt-row">
        {!free &&
          button(
            'previous',
            <>
              ‹ <span class="dt-roomy">Previous</span>
            </>,
            page > 0,
            () => game.turnTo(page - 1),
          )}
        {free
          ? button('return', 'Back to the fixture', true, () => game.turnTo(page))
          : button('next', 'Next ›', page < pages.length - 1, () => game.turnTo(page + 1), 'dt-primary')}
        <b class="dt-place">{free ? 'Free play' : name}</b>
        {button('undo', 'Undo', free, game.undo, 'dt-quiet')}
        {button('reset', 'Reset', free || page > 0, () => game.turnTo(0), 'dt-quiet')}
      </div>
      <div class="dt-story" aria-live="polite">
        <Story {...props} />
      </div>
    </div>
  );
}
