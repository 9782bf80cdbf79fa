import type { JSX } from 'preact';
import { BattleFrame, PlansFrame, shown, type Scene, type View } from '../../../../engine/core.ts';
import { Battle } from '../panels/Battle.tsx';
import type { Account } from './account.ts';
import { BattleAccount } from './BattleAccount.tsx';
import { MoverTurn } from './MoverTurn.tsx';

interface WarPanelsProps {
  scene: Scene;
  /** The reader's view first, then any others that the reader may see. */
  views: readonly View[];
  /** The last battle to be decided. */
  last?: Account;
  /** Whether the table is still clearing up after it. */
  unfinished: boolean;
  /** Whether the reader has been shown it elsewhere. */
  told: boolean;
}

/** The turn to ship and move, the battle being fought, and the last one. */
export function WarPanels({ scene, views, last, unfinished, told }: WarPanelsProps): JSX.Element {
  const { rules, table } = scene;
  const battle = shown(views[0], BattleFrame);
  const revealed = battle && battle.aggressor in battle.plans;
  return (
    <>
      <MoverTurn rules={rules} view={views[0]} />
      {last && !revealed && (
        <details
          key={last.lines[0]}
          class="dt-last-battle"
          data-last-battle
          open={last.turn === table.turn && !told && !shown(views[0], PlansFrame)}
        >
          <summary>
            Last battle{last.battle.territory && `, in ${rules.name(last.battle.territory)}`}: {last.verdict.event.text}
          </summary>
          <BattleAccount scene={scene} account={last} />
        </details>
      )}
      {battle &&
        (last && unfinished ? (
          <BattleAccount scene={scene} account={last} caption={`Battle in ${rules.name(battle.territory)}`} />
        ) : (
          <Battle scene={scene} views={views} battle={battle} />
        ))}
    </>
  );
}
