import type { JSX } from 'preact';
import { useErrorBoundary, useMemo, useState } from 'preact/hooks';
import { useLink, type OpenedDraft } from './address.ts';
import { BLANK, messageOf, type Draft, type Staging } from './draft.ts';
import { Download } from './Download.tsx';
import { withValue } from './paths.ts';
import { Play } from './Play.tsx';
import { remediesFor } from './remedies.ts';
import { stage } from './replay.ts';
import { Share } from './Share.tsx';
import { Stage } from './stage/Stage.tsx';

const TABS = { stage: 'Stage', play: 'Play', keep: 'Share or download' } as const;
const MOST_REMEDIES = 3;
type Tab = keyof typeof TABS;

export function Sandbox({ draft: start, refusal, ahead = false }: OpenedDraft): JSX.Element {
  const [fault] = useErrorBoundary(reportError);
  const [draft, setDraft] = useState(start);
  const [earlier, setEarlier] = useState<Draft[]>([]);
  const [tab, setTab] = useState<Tab>(start.moves.length > 0 || start.notes ? 'play' : 'stage');
  const link = useLink(draft, ahead || draft !== start || earlier.length > 0);
  const playthrough = useMemo(() => stage(draft.position, draft.mode), [draft.position, draft.mode]);
  const { failure } = playthrough;
  const remedies = useMemo(() => (failure ? remediesFor(draft.position, draft.mode) : []), [playthrough]);
  const amend = (change: Partial<Draft>): void => setDraft((current) => ({ ...current, ...change }));
  const restage = (change: Partial<Staging> | Draft): void => {
    setEarlier([...earlier, draft]);
    amend(change);
  };
  const undo = (): void => {
    const last = earlier.at(-1);
    if (!last) return;
    // Only a clearing took more than the position away.
    amend(
      draft.position === BLANK.position
        ? last
        : { position: last.position, mode: last.mode, beforeSetup: last.beforeSetup },
    );
    setEarlier(earlier.slice(0, -1));
  };

  if (fault)
    return (
      <p class="dt-refusal" role="alert">
        <b>The sandbox hit a fault.</b> {messageOf(fault)} <a href={location.pathname}>Start afresh</a>
      </p>
    );
  return (
    <>
      {refusal && (
        <p class="dt-refusal" role="alert" data-link-refusal>
          <b>This link cannot be opened.</b> {refusal}
        </p>
      )}
      <div class="dt-head">
        <div class="sb-tabs" role="group" aria-label="What to do">
          {Object.entries(TABS).map(([id, label]) => (
            <button key={id} type="button" data-tab={id} aria-pressed={id === tab} onClick={() => setTab(id as Tab)}>
              {label}
            </button>
          ))}
        </div>
        <p class="dt-title">{draft.title}</p>
        {tab === 'stage' && (
          <div class="dt-row">
            <button type="button" class="dt-quiet" data-control="undo-edit" aria-disabled={!earlier[0]} onClick={undo}>
              Undo
            </button>
            <button type="button" class="dt-quiet" data-control="clear" onClick={() => restage(BLANK)}>
              Clear all
            </button>
          </div>
        )}
      </div>
      {tab === 'stage' && <Stage staging={draft} staged={playthrough.staged} onChange={restage} />}
      {tab === 'play' && !failure && <Play playthrough={playthrough} draft={draft} amend={amend} />}
      {tab === 'keep' && (
        <div class="sb-keep">
          <Share link={link} />
          {!failure && <Download draft={draft} playthrough={playthrough} amend={amend} />}
        </div>
      )}
      <div class="sb-verdict" role="status">
        {failure && (
          <p class="dt-refusal" data-staging-error>
            <b>This cannot be played yet.</b> {failure.message}
            {remedies.slice(0, MOST_REMEDIES).map((path) => (
              <button
                key={path.join()}
                type="button"
                class="sb-chip"
                data-remedy={path.join('.')}
                onClick={() => restage({ position: withValue(draft.position, path, undefined) })}
              >
                Remove {path.join(' › ')}
              </button>
            ))}
          </p>
        )}
      </div>
    </>
  );
}
