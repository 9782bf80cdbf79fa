import type { JSX } from 'preact';
import { stormOrder, type Rules, type Scene, type Seat, type View } from '../../../../engine/core.ts';
import { factionStyle } from '../colours.ts';
import { Mark } from '../tokens.tsx';
import { namesOf } from '../words.ts';

const MOST_NAMED = 2;

function isAwaited({ question, seat }: View): boolean {
  return seat !== null && (question?.awaiting.includes(seat) ?? false);
}

function awaitedText(rules: Rules, view: View): string {
  if (!view.question) return 'Game over';
  const { awaiting } = view.question;
  if (isAwaited(view) && view.prompts.length > 0) return 'Your move';
  return `Waiting for ${awaiting.length > MOST_NAMED ? `${awaiting.length} factions` : namesOf(rules, awaiting)}`;
}

/** The seats in storm order, with a ring round those that are awaited. */
export function StormOrder({ scene, view }: { scene: Scene; view: View }): JSX.Element {
  const { rules } = scene;
  const awaited = (seat: Seat): boolean => view.question?.awaiting.includes(seat) ?? false;
  return (
    <div class="dt-order">
      <span class="dt-hint">Storm order</span>
      {stormOrder(scene).map((seat) => {
        const label = `${rules.name(seat)}${awaited(seat) ? ', awaited' : ''}`;
        return (
          <span key={seat} role="img" aria-label={label} title={label} data-awaited={awaited(seat) || undefined}>
            <Mark seat={seat} />
          </span>
        );
      })}
      <b class="dt-awaited" data-mine={isAwaited(view) || undefined}>
        {awaitedText(rules, view)}
      </b>
    </div>
  );
}

/** Where the table is taller than the window, this stays in sight and leads back to the prompt. */
export function PromptBar({ rules, view, onClick }: { rules: Rules; view: View; onClick(): void }): JSX.Element {
  return (
    <button
      type="button"
      class="dt-prompt-bar"
      data-mine={isAwaited(view) || undefined}
      style={view.seat ? factionStyle(view.seat) : undefined}
      onClick={onClick}
    >
      <strong>{awaitedText(rules, view)}</strong> <span>{view.question?.title ?? 'See who won.'}</span>
    </button>
  );
}
