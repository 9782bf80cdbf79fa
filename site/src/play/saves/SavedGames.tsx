import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { engine, PHASE_NAMES } from '../../../../engine/core.ts';
import { heldSeats } from '../../table/session/preferences.ts';
import { Mark } from '../../table/tokens.tsx';
import { counted, namesOf } from '../../table/words.ts';
import { exportText, importFile } from './files.ts';
import { StorageWarning } from './StorageWarning.tsx';
import { readRecord, type GameRecord } from './record.ts';
import { begunAt, SAVE_FAILURES, gameStore } from './store.ts';

const WHEN = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short' });

function Summary({ record: { state, preferences, seated } }: { record: GameRecord }): JSX.Element {
  const rules = engine.rulesFor(state.ruleset);
  const { turn, phase, outcome } = state.table;
  const people = heldSeats(state, preferences);
  const bots = rules.seats.length - people.length;
  const players = [people.length > 0 && namesOf(rules, people), bots > 0 && counted(bots, 'bot')].filter(Boolean);
  const progress = phase === 'setup' ? PHASE_NAMES.setup : `Turn ${turn}, ${PHASE_NAMES[phase]}`;
  return (
    <>
      <span class="dt-named">
        {rules.seats.map((seat) => (
          <Mark key={seat} seat={seat} />
        ))}
      </span>{' '}
      <b>{outcome ? `Won by ${namesOf(rules, outcome.winners)}` : progress}</b>
      <br />
      {seated ? players.join(', with ') : 'No seats taken yet'}.
    </>
  );
}

interface EntryProps {
  id: string;
  resume(id: string): void;
  remove(id: string): void;
}

function Entry({ id, resume, remove }: EntryProps): JSX.Element {
  const text = useMemo(() => gameStore.open(id).text ?? '', [id]);
  const read = useMemo(() => readRecord(text), [text]);
  const [doomed, setDoomed] = useState(false);
  const begun = begunAt(id);
  return (
    <li data-saved={id}>
      <p class={read.ok ? undefined : 'dt-refusal'}>
        {read.ok ? <Summary record={read.record} /> : `${read.refusal.message} It has been left as it is.`}{' '}
        {begun && <span class="dt-hint">Begun {WHEN.format(begun)}.</span>}
      </p>
      <div class="dt-row">
        {read.ok && (
          <button type="button" data-control="resume" onClick={() => resume(id)}>
            {read.record.state.table.outcome ? 'Look' : 'Resume'}
          </button>
        )}
        <button
          type="button"
          class="dt-quiet"
          data-control="export"
          onClick={() => exportText(id, gameStore.open(id).text ?? text)}
        >
          {read.ok ? 'Export' : 'Download it'}
        </button>
        <button
          type="button"
          class={doomed ? undefined : 'dt-quiet'}
          data-control="delete"
          onClick={() => (doomed ? remove(id) : setDoomed(true))}
          onBlur={() => setDoomed(false)}
        >
          {doomed ? 'Delete for good?' : 'Delete'}
        </button>
      </div>
    </li>
  );
}

interface SavedGamesProps {
  resume(id: string): void;
  begin(record: GameRecord): void;
}

export function SavedGames({ resume, begin }: SavedGamesProps): JSX.Element {
  const [ids, setIds] = useState(() => gameStore.ids());
  const [problem, setProblem] = useState<string>();
  const remove = (id: string): void => {
    gameStore.remove(id);
    setIds(gameStore.ids());
  };
  const take = async (input: HTMLInputElement): Promise<void> => {
    const file = input.files?.[0];
    if (!file) return;
    const read = await importFile(file);
    // Otherwise choosing the same file again, once mended, would do nothing.
    input.value = '';
    if (read.ok) begin(read.record);
    else setProblem(`${file.name} was not imported. ${read.refusal.message}`);
  };
  return (
    <section class="pl-panel pl-saved" data-any={Boolean(ids?.length) || undefined}>
      <h2>Your games</h2>
      {ids ? (
        <>
          <p class="dt-hint">Each game is saved in this browser as you play. The site deletes one only when you ask.</p>
          <StorageWarning ask={ids.length > 0} />
        </>
      ) : (
        <p class="dt-refusal">{SAVE_FAILURES.blocked} You can play, but only an exported game outlasts the page.</p>
      )}
      <ul>
        {ids?.map((id) => (
          <Entry key={id} id={id} resume={resume} remove={remove} />
        ))}
      </ul>
      <label class="pl-field">
        <span>Import a saved game</span>
        <input
          type="file"
          accept=".json,application/json"
          data-control="import"
          onChange={({ currentTarget }) => void take(currentTarget)}
        />
      </label>
      {problem && (
        <p class="dt-refusal" role="alert" data-import-problem>
          {problem}
        </p>
      )}
    </section>
  );
}
