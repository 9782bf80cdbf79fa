import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { PHASE_NAMES, type GameEvent, type Scene } from '../../../../engine/core.ts';
import { NoticeSwitch } from '../notices/preference.tsx';
import type { Account } from '../war/account.ts';
import { BattleList } from '../war/BattleAccount.tsx';
import { counted } from '../words.ts';
import { Line } from './Line.tsx';
import { chaptersOf, type TurnChapter } from './chapters.ts';

interface ChronicleProps {
  scene: Scene;
  events: readonly GameEvent[];
  /** How many of the last events are new. */
  fresh: number;
}

/** Earlier turns are folded, and a folded turn draws no lines, so a long game costs no more than a short one. */
const TURNS_OPEN = 2;

function Turn({
  scene,
  events,
  fresh,
  chapter: { turn, phases },
  recent,
}: ChronicleProps & { chapter: TurnChapter; recent: boolean }): JSX.Element {
  const [chosen, choose] = useState<boolean>();
  const open = chosen ?? recent;
  const count = phases.reduce((sum, { lines }) => sum + lines.length, 0);
  const toggle = (event: Event): void => {
    event.preventDefault();
    choose(!open);
  };
  return (
    <details open={open} data-chapter={turn}>
      <summary onClick={toggle}>
        <b>{turn === 0 ? PHASE_NAMES.setup : `Turn ${turn}`}</b> {!open && counted(count, 'line')}
      </summary>
      {open &&
        phases.map(({ phase, lines }) => (
          <div key={phase}>
            {turn > 0 && <p class="dt-log-phase">{PHASE_NAMES[phase]}</p>}
            <ol class="dt-lines">
              {lines.map((at) => (
                <Line key={at} rules={scene.rules} event={events[at]} marked={at >= events.length - fresh} />
              ))}
            </ol>
          </div>
        ))}
    </details>
  );
}

/**
 * The whole game as the reader has heard it, whatever becomes of the notices.
 * @rule notice.preferences
 */
export function Chronicle({ accounts, ...props }: ChronicleProps & { accounts: readonly Account[] }): JSX.Element {
  const { rules, table } = props.scene;
  const [only, setOnly] = useState('');
  const [listing, list] = useState(false);
  const chapters = useMemo(
    () => chaptersOf(props.events, table, ({ faction }) => !only || faction === only),
    [props.events, table, only],
  );
  return (
    <div class="dt-chronicle" role="group" aria-label="Chronicle">
      <div class="dt-chronicle-bar">
        <b>Chronicle</b>
        {accounts.length > 0 && (
          <button type="button" data-control="battles" aria-haspopup="dialog" onClick={() => list(true)}>
            {counted(accounts.length, 'battle')}
          </button>
        )}
        <select
          aria-label="Whose deeds to list"
          data-control="chronicle"
          value={only}
          onChange={({ currentTarget }) => setOnly(currentTarget.value)}
        >
          <option value="">All factions</option>
          {rules.seats.map((seat) => (
            <option key={seat} value={seat}>
              {rules.name(seat)}
            </option>
          ))}
        </select>
        <NoticeSwitch />
      </div>
      <div class="dt-log" role="group" aria-label="What has happened" tabIndex={0}>
        <div>
          {chapters.length === 0 && (
            <p class="dt-hint">{only ? `Nothing yet from ${rules.name(only)}.` : 'Nothing has happened yet.'}</p>
          )}
          {chapters.map((chapter, index) => (
            <Turn key={chapter.turn} {...props} chapter={chapter} recent={index >= chapters.length - TURNS_OPEN} />
          ))}
        </div>
      </div>
      {listing && <BattleList scene={props.scene} accounts={accounts} onClose={() => list(false)} />}
    </div>
  );
}
