import type { JSX } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import {
  BattleFrame,
  PlansFrame,
  shown,
  type BattleShown,
  type GameEvent,
  type Scene,
  type Table,
  type View,
} from '../../../../engine/core.ts';
import { Battle, Told } from '../panels/Battle.tsx';
import { accountOf, type Account } from './account.ts';
import { MoverTurn } from './MoverTurn.tsx';

interface WarPanelsProps {
  scene: Scene;
  /** The reader's view first, then any others that the reader may see. */
  views: readonly View[];
  events: readonly GameEvent[];
  /** A battle that has just been fought, which the view no longer shows. */
  fought?: BattleShown;
  /** The table as its plans were revealed. */
  atReveal?: Table;
}

interface Remembered {
  /** Tells one reveal from another, so that an undo, or a battle that was never on show, drops it. */
  key: string;
  turn: number;
  battle?: BattleShown;
  table?: Table;
}

/** Keeps the last revealed battle after the view has let it go. */
function useRemembered(account: Account | undefined, now: Table, battle?: BattleShown, table?: Table): Remembered {
  const key = JSON.stringify(account?.revealed.map(({ faction, data }) => [faction, data])) ?? '';
  const kept = useRef<Remembered>({ key, turn: now.phase === 'battle' ? now.turn : 0 });
  if (kept.current.key !== key) kept.current = { key, turn: now.turn };
  if (battle)
    Object.assign(kept.current, { battle, table: table ?? kept.current.table ?? now, turn: (table ?? now).turn });
  return kept.current;
}

/** The turn to ship and move, the battle being fought, and the last one. */
export function WarPanels({ scene, views, events, fought, atReveal }: WarPanelsProps): JSX.Element {
  const { rules, table } = scene;
  const battle = shown(views[0], BattleFrame);
  const revealed = battle && battle.aggressor in battle.plans ? battle : undefined;
  const account = useMemo(() => accountOf(events), [events]);
  const last = useRemembered(account, table, revealed ?? fought, atReveal);
  const shared = { scene, views, account, atReveal: last.table };
  return (
    <>
      <MoverTurn rules={rules} view={views[0]} />
      {account?.verdict && !revealed && (
        <details
          class="dt-last-battle"
          data-last-battle
          open={last.turn === table.turn && !shown(views[0], PlansFrame)}
        >
          <summary>
            Last battle{last.battle && `, in ${rules.name(last.battle.territory)}`}: {account.verdict.event.text}
          </summary>
          {last.battle ? (
            <Battle {...shared} battle={last.battle} over />
          ) : (
            <Told events={[...account.revealed, ...account.sequel]} />
          )}
        </details>
      )}
      {battle && <Battle {...shared} battle={battle} account={revealed && account} />}
    </>
  );
}
