import type { ComponentChildren, JSX } from 'preact';
import { opponentOf, sidesOf, type GameEvent, type Rules, type Scene, type Seat } from '../../../../engine/core.ts';
import { Modal } from '../Modal.tsx';
import { ClaimLink } from '../claims.tsx';
import { PlanShown, SideCard } from '../panels/Battle.tsx';
import { Entry } from '../panels/Entry.tsx';
import { Line } from '../panels/Line.tsx';
import { counted, namesOf } from '../words.ts';
import type { Account } from './account.ts';
import { fateOf } from './fate.ts';
import { armyText } from './forces.ts';

interface AccountProps {
  scene: Scene;
  account: Account;
}

/** More lines than this ahead of the plans are folded, or they would push the plans out of sight. */
const MOST_BEFORE = 2;

function Side({ scene, account, seat }: AccountProps & { seat: Seat }): JSX.Element {
  const { rules } = scene;
  const { battle, tolls } = account;
  const { lost, paid, bounty, kept, discarded } = tolls[seat];
  return (
    <SideCard rules={rules} battle={battle} seat={seat}>
      <PlanShown
        scene={scene}
        plan={battle.plans[seat]}
        fate={fateOf(scene, battle, seat, account)}
        facing={battle.plans[opponentOf(battle, seat)].leader}
      />
      <dl class="dt-facts dt-toll">
        {lost.normal + lost.elite > 0 && <Entry label="Lost">{armyText(scene, seat, lost)}</Entry>}
        {paid > 0 && <Entry label="Paid">{paid} spice</Entry>}
        {bounty > 0 && <Entry label="Took">{bounty} spice for the fallen</Entry>}
        {kept.length > 0 && <Entry label="Kept">{namesOf(rules, kept)}</Entry>}
        {discarded.length > 0 && <Entry label="Discarded">{namesOf(rules, discarded)}</Entry>}
      </dl>
    </SideCard>
  );
}

function Lines({ rules, events }: { rules: Rules; events: readonly GameEvent[] }): JSX.Element | null {
  if (events.length === 0) return null;
  return (
    <ol class="dt-lines dt-told">
      {events.map((event, index) => (
        <Line key={index} rules={rules} event={event} />
      ))}
    </ol>
  );
}

/** A decided battle from top to bottom: what led up to the plans, the plans with their tolls, and what followed. */
export function BattleAccount({ scene, account, caption }: AccountProps & { caption?: string }): JSX.Element {
  const { rules } = scene;
  const { battle, before, during, after, verdict } = account;
  return (
    <div class="dt-frame dt-battle" data-frame="battle" data-account={battle.territory}>
      {caption && <p class="dt-caption">{caption}</p>}
      {before.length > MOST_BEFORE ? (
        <details class="dt-told">
          <summary>Before the plans: {counted(before.length, 'line')}</summary>
          <Lines rules={rules} events={before} />
        </details>
      ) : (
        <Lines rules={rules} events={before} />
      )}
      {sidesOf(battle).map((seat) => (
        <Side key={seat} scene={scene} account={account} seat={seat} />
      ))}
      <Lines rules={rules} events={during} />
      <p class="dt-told" data-verdict>
        <b>{verdict.event.text}</b> <ClaimLink id={verdict.event.claim} />
      </p>
      <Lines rules={rules} events={after} />
    </div>
  );
}

function battleTitle(rules: Rules, { battle }: Account): string {
  const { aggressor, defender, territory } = battle;
  return `${rules.name(aggressor)} against ${rules.name(defender)}${territory && ` in ${rules.name(territory)}`}`;
}

/** An account under a line that says who fought and who won. */
export function FoldedAccount({
  open,
  children,
  ...props
}: AccountProps & { open: boolean; children?: ComponentChildren }): JSX.Element {
  const { scene, account } = props;
  return (
    <details class="dt-last-battle" open={open} data-battle={account.lines[0]}>
      <summary>
        {children}
        {battleTitle(scene.rules, account)}: {account.verdict.event.text}
      </summary>
      <BattleAccount {...props} />
    </details>
  );
}

interface BattleListProps {
  scene: Scene;
  accounts: readonly Account[];
  onClose(): void;
}

/** Every battle of the game, newest first, in a modal dialog. */
export function BattleList({ scene, accounts, onClose }: BattleListProps): JSX.Element {
  return (
    <Modal class="dt-inspector dt-battles" aria-label="Battles" onClose={onClose}>
      {(close) => (
        <>
          <div class="dt-seat-name">
            <p class="dt-title">Battles</p>
            <button type="button" onClick={close}>
              Close
            </button>
          </div>
          {accounts.toReversed().map((account, index) => (
            <FoldedAccount key={account.lines[0]} scene={scene} account={account} open={index === 0}>
              <b>Turn {account.turn}.</b>{' '}
            </FoldedAccount>
          ))}
        </>
      )}
    </Modal>
  );
}
