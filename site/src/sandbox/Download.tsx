import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { distinct, engine, type Rules } from '../../../engine/internal.ts';
import type { Playthrough, Step } from '../../../engine/staging/index.ts';
import { saveFile } from '../lib/download.ts';
import { historyOf, stateOf } from '../table/session/session.ts';
import { SeatName } from '../table/tokens.tsx';
import { listOf } from '../table/words.ts';
import { changesBetween, type PositionChange } from './changes.ts';
import { Claims } from './Claims.tsx';
import { LONGEST_TITLE, type Draft } from './draft.ts';
import { toggled } from './paths.ts';
import { faultIn, fileNameOf, fixtureText, stepsOf } from './record.ts';
import { replay } from './replay.ts';
import { Group, Tick } from './stage/fields.tsx';

interface DownloadProps {
  draft: Draft;
  playthrough: Playthrough;
  amend(change: Partial<Draft>): void;
}

interface Recording {
  rules: Rules;
  changes: PositionChange[];
  cited: string[];
  steps: Step[] | undefined;
  stopped?: string;
}

function record(draft: Draft, playthrough: Playthrough): Recording | null {
  const replayed = replay(playthrough, draft.moves);
  if (!replayed) return null;
  const { staged, session, stopped } = replayed;
  return {
    rules: engine.rulesFor(staged.ruleset),
    changes: changesBetween(staged, stateOf(session)),
    cited: distinct(historyOf(session).flatMap(({ events }) => events.map(({ claim }) => claim))),
    steps: stepsOf(draft, session),
    stopped,
  };
}

function Changes({
  rules,
  changes,
  picked,
  amend,
}: Recording & Pick<Draft, 'picked'> & Pick<DownloadProps, 'amend'>): JSX.Element {
  const all = changes.every(({ key }) => picked.includes(key));
  return (
    <Group legend="What must be true at the end?">
      <p class="dt-hint">
        This is what changed. Tick what the rule is about.{' '}
        <button
          type="button"
          class="dt-quiet"
          data-control="pick-all"
          onClick={() => amend({ picked: all ? [] : changes.map(({ key }) => key) })}
        >
          {all ? 'Tick none' : 'Tick all'}
        </button>
      </p>
      {distinct(changes.map(({ seat }) => seat)).map((seat) => (
        <Group key={seat} legend={seat ? <SeatName rules={rules} seat={seat} /> : 'The table'}>
          {changes
            .filter((change) => change.seat === seat)
            .map(({ key, label, before, after }) => (
              <Tick
                key={key}
                control={`expect:${key}`}
                checked={picked.includes(key)}
                onToggle={() => amend({ picked: toggled(picked, key) })}
              >
                {label}: <b>{after}</b> <span class="dt-hint">(was {before})</span>
              </Tick>
            ))}
        </Group>
      ))}
    </Group>
  );
}

export function Download({ draft, playthrough, amend }: DownloadProps): JSX.Element | null {
  const recording = useMemo(() => record(draft, playthrough), [playthrough, draft.moves]);
  const [outcome, setOutcome] = useState<{ text: string; fault?: string } | null>(null);
  if (!recording) return null;
  const { changes, cited, steps, stopped } = recording;
  if (!steps)
    return <p class="dt-refusal">No fixture can be made: written as steps, these moves do not end where play did.</p>;

  const expected = changes.filter(({ key }) => draft.picked.includes(key));
  const text = fixtureText(draft, steps, expected);
  const name = fileNameOf(draft.title);
  const missing = [
    ...(draft.title.trim() ? [] : ['a title']),
    ...(expected.length > 0 ? [] : ['an expectation']),
    ...(draft.claims.length > 0 ? [] : ['a claim']),
  ];
  const download = (): void => {
    if (missing.length > 0) return;
    const fault = faultIn(text);
    setOutcome({ text, fault });
    if (!fault) saveFile(name, text, 'application/yaml');
  };
  return (
    <section class="sb-panel">
      <h2>Download a fixture</h2>
      {stopped && <p class="dt-refusal">{stopped}</p>}
      <label class="sb-field">
        <span>Title</span>
        <input
          type="text"
          class="sb-long"
          data-control="title"
          maxLength={LONGEST_TITLE}
          placeholder="What it shows, as a sentence"
          value={draft.title}
          onInput={({ currentTarget }) => amend({ title: currentTarget.value })}
        />
      </label>
      <div class="sb-columns">
        <Changes {...recording} picked={draft.picked} amend={amend} />
        <Claims cited={cited} chosen={draft.claims} onChange={(claims) => amend({ claims })} />
      </div>
      <div class="dt-row">
        <button
          type="button"
          class="dt-primary"
          data-control="download"
          aria-disabled={missing.length > 0}
          onClick={download}
        >
          Download
        </button>
        <p role="status" data-download>
          {missing.length > 0 && `It still needs ${listOf(missing)}.`}
          {outcome?.text === text &&
            (outcome.fault ? (
              <b>It was not saved, because it fails: {outcome.fault}</b>
            ) : (
              <>
                Play it with <code>npx dune-audit run {name}</code>
              </>
            ))}
        </p>
      </div>
      <p class="dt-hint">
        It is marked <code>recorded</code>: its figures are the engine's own, so it raises no claim's status until you
        have checked them against the rule.
      </p>
      <details>
        <summary>Read the file</summary>
        <pre data-file>{text}</pre>
      </details>
    </section>
  );
}
