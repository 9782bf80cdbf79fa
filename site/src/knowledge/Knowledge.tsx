import type { JSX } from 'preact';
import { useErrorBoundary, useMemo, useState } from 'preact/hooks';
import { engine, PHASE_NAMES, type GameEvent, type View } from '../../../engine/core.ts';
import { ClaimLink } from '../table/claims.tsx';
import { factionStyle } from '../table/colours.ts';
import { Inspectable } from '../table/inspect/subject.tsx';
import { factionShown } from '../table/presentation.ts';
import './knowledge.css';
import type { Belief, Occasion, When } from './memory.ts';
import { Notes } from './Notes.tsx';
import { recall } from './recall.ts';

interface RecordProps {
  view: View;
  /** All that the seat has heard. */
  events: readonly GameEvent[];
}

function whenText({ turn, phase }: When): string {
  return phase === 'setup' ? PHASE_NAMES.setup : `Turn ${turn}, ${PHASE_NAMES[phase]}`;
}

function Dated({ when, text, claim }: Occasion): JSX.Element {
  return (
    <>
      {whenText(when)}: {text} <ClaimLink id={claim} />
    </>
  );
}

function Line({
  belief: { pile, kind, cards, words, learnt, doubts },
  tag,
}: {
  belief: Belief;
  tag?: string;
}): JSX.Element {
  const last = doubts.at(-1);
  return (
    <li data-belief={`${kind} ${cards.join(' ')}`} data-certain={String(!last)}>
      <p>
        <b>
          {kind === 'has' && pile === 'hand' ? (
            <Inspectable kind="card" id={cards[0]}>
              {words}
            </Inspectable>
          ) : (
            words
          )}
        </b>{' '}
        {tag && <span class="dt-tag">{tag}</span>} {last && <span class="dt-tag kn-doubt">may have changed</span>}{' '}
        <span class="dt-hint">
          <Dated {...learnt} text={`${learnt.text}.`} />
        </span>
      </p>
      {last && (
        <p class="dt-hint">
          Since then{doubts.length > 1 && ` (the last of ${doubts.length})`}, in <Dated {...last} />
        </p>
      )}
    </li>
  );
}

function rank({ pile, kind, doubts }: Belief): number {
  return (pile === 'hand' ? 0 : 6) + (doubts.length > 0 ? 3 : 0) + ['has', 'one-of', 'lacks'].indexOf(kind);
}

function Beliefs({ view, events }: RecordProps): JSX.Element {
  const rules = engine.rulesFor(view.ruleset);
  const { beliefs, looks } = useMemo(() => recall(view, events), [view, events]);
  const groups = [...rules.seats, null]
    .map((seat) => ({
      seat,
      known: beliefs.filter((belief) => belief.seat === seat).sort((a, b) => rank(a) - rank(b)),
    }))
    .filter(({ known }) => known.length > 0);
  return (
    <>
      <p class="dt-hint">
        {groups.length > 0
          ? 'What you have seen of other hands and traitors. A line is certain unless it is marked, and goes when its card is seen to leave.'
          : 'You know nothing of other hands or traitors just now. What you see of them is kept here.'}
      </p>
      {groups.map(({ seat, known }) => (
        <section
          key={seat}
          class="kn-group"
          data-about={seat ?? 'nobody'}
          style={seat ? factionStyle(seat) : undefined}
        >
          <b class="kn-about">{seat ? rules.name(seat) : 'Traitor cards that no other faction holds'}</b>
          <ul>
            {known.map((belief, index) => (
              <Line
                key={index}
                belief={belief}
                tag={
                  seat && belief.pile === 'traitors'
                    ? `one of their ${factionShown(seat)?.names?.traitors ?? 'traitors'}`
                    : undefined
                }
              />
            ))}
          </ul>
        </section>
      ))}
      {looks.length > 0 && (
        <details data-looks>
          <summary>Looks and answers, as they were then ({looks.length})</summary>
          <ul class="kn-looks">
            {looks.toReversed().map((look, index) => (
              <li key={looks.length - index}>
                <Dated {...look} />
              </li>
            ))}
          </ul>
        </details>
      )}
    </>
  );
}

/** An imported chronicle may hold anything, and must not take the table down with it. */
function Guarded(props: RecordProps): JSX.Element {
  const [error] = useErrorBoundary();
  if (!error) return <Beliefs {...props} />;
  return (
    <p class="dt-refusal" role="alert">
      This game’s chronicle is damaged, so the record cannot be worked out.
    </p>
  );
}

/** One seat's record and notes. `notesKey` is where this browser keeps the notes, and must differ for every seat. */
export function Knowledge({ notesKey, ...record }: RecordProps & { notesKey: string }): JSX.Element {
  const [open, setOpen] = useState(false);
  return (
    <>
      <details class="kn-record" data-knowledge onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
        <summary>What I know</summary>
        {open && <Guarded {...record} />}
      </details>
      <Notes key={notesKey} storageKey={notesKey} />
    </>
  );
}
