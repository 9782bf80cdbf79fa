import type { JSX } from 'preact';
import {
  leaderValue,
  NONE,
  opponentOf,
  PlansFrame,
  shown,
  stacksIn,
  totalOf,
  totalStrength,
  type BattleShown,
  type GameEvent,
  type Plan,
  type Scene,
  type Seat,
  type Table,
  type View,
} from '../../../../engine/core.ts';
import { ClaimLink } from '../claims.tsx';
import { factionStyle } from '../colours.ts';
import { SeatName, Thing } from '../tokens.tsx';
import type { Account } from '../war/account.ts';
import { backingOf } from '../war/backing.ts';
import { fateOf, type Fate } from '../war/fate.ts';
import { armyText, isMimic } from '../war/forces.ts';

interface BattleProps {
  scene: Scene;
  battle: BattleShown;
  views: readonly View[];
  /** What the events tell of it, once its plans are revealed. */
  account?: Account;
  /** The table as the plans were revealed. */
  atReveal?: Table;
}

interface PlanShownProps {
  scene: Scene;
  /** Whose forces it dials. */
  dials: Seat;
  plan: Plan;
  fate: Fate;
  /** The opposing leader, once it is known. */
  facing?: string;
}

function PlanShown({ scene, dials, plan, fate: { tag, strike, score }, facing }: PlanShownProps): JSX.Element {
  const { rules } = scene;
  const { leader, weapon, defense, extras, dial, support, tokens } = plan;
  const mimics = isMimic(scene, leader);
  const copied = facing ? leaderValue(scene, leader, facing) : 'the opposing leader';
  const name = leader === NONE ? 'No leader' : mimics ? `${rules.name(leader)} (copies ${copied})` : undefined;
  return (
    <>
      <p>
        <Thing rules={rules} id={leader} name={name} /> {tag && <span class="dt-tag dt-fallen">{tag}</span>}
      </p>
      <p class="dt-row">
        {[...extras, weapon, defense]
          .filter((id) => id !== NONE)
          .map((id, index) => (
            <Thing key={index} rules={rules} id={id} />
          ))}
      </p>
      {strike && (
        <p data-strike>
          {strike.text} <ClaimLink id={strike.claim} />
        </p>
      )}
      <p class="dt-tally">
        <span>
          Dial <b>{dial}</b>
          {tokens && ` from ${armyText(scene, dials, tokens)}`}
          {support > 0 && `, ${support} spice`}
          {plan.stake ? `, ${plan.stake} spice on the leader` : ''}
        </span>
        {score && (
          <span>
            Total <b data-total>{score.total}</b>
            {mimics && !facing && '+?'} {score.measure}
          </span>
        )}
      </p>
    </>
  );
}

function Side({ scene, battle, views, account, atReveal, seat }: BattleProps & { seat: Seat }): JSX.Element {
  const revealed = battle.plans[seat] as Plan | undefined;
  const own = views.find((view) => view.seat === seat);
  const plan = revealed ?? (own && shown(own, PlansFrame)?.mine);
  const sealed = shown(views[0], PlansFrame)?.sealed.includes(seat);
  const counted = account?.verdict && atReveal ? { ...scene, table: atReveal } : scene;
  const { partner, dials, bonuses } = backingOf(counted, battle, seat, plan ?? undefined);
  const forces = armyText(scene, dials, totalOf(stacksIn(scene, battle.territory, dials)));
  const standing = revealed ? [] : [forces, sealed && 'plan sealed'];
  const hoped = (mine: Plan): Fate => ({
    score: { total: bonuses.reduce((total, { strength }) => total + strength, totalStrength(scene, mine, true)) },
  });
  return (
    <div class="dt-side" data-side={seat} data-revealed={revealed && true} style={factionStyle(seat)}>
      <p class="dt-seat-name">
        <SeatName rules={scene.rules} seat={seat} />
        {(account?.verdict?.winner ?? battle.winner) === seat && <span class="dt-tag dt-won">won</span>}
      </p>
      <p class="dt-hint">
        {[seat === battle.aggressor ? 'Aggressor' : 'Defender', ...standing].filter(Boolean).join(', ')}
      </p>
      {partner && (
        <p data-partner={partner}>
          Jointly with <SeatName rules={scene.rules} seat={partner} />, dialing {scene.rules.name(dials)} forces
        </p>
      )}
      {bonuses.map(({ strength, source, claim, onLeader }) => (
        <p key={claim} data-bonus={claim}>
          <b>{strength < 0 ? `−${-strength}` : `+${strength}`}</b>
          {onLeader && ' to the leader'} for {source} <ClaimLink id={claim} />
        </p>
      ))}
      {plan && (
        <PlanShown
          scene={scene}
          dials={dials}
          plan={plan}
          fate={revealed ? fateOf(counted, battle, seat, account) : hoped(plan)}
          facing={revealed && battle.plans[opponentOf(battle, seat)].leader}
        />
      )}
    </div>
  );
}

export function Told({ events }: { events: readonly GameEvent[] }): JSX.Element {
  return (
    <p class="dt-told" data-verdict>
      {events.map(({ text, claim }, index) => (
        <span key={index}>
          {text} <ClaimLink id={claim} />{' '}
        </span>
      ))}
    </p>
  );
}

export function Battle({ over, ...props }: BattleProps & { over?: boolean }): JSX.Element {
  const { scene, battle, account } = props;
  const { sequel = [] } = account ?? {};
  const verdict = account?.verdict?.event;
  return (
    <div class="dt-frame dt-battle" data-frame="battle">
      {!over && <p class="dt-caption">Battle in {scene.rules.name(battle.territory)}</p>}
      <Side {...props} seat={battle.aggressor} />
      <Side {...props} seat={battle.defender} />
      {verdict && <Told events={sequel.slice(sequel.indexOf(verdict))} />}
      {account && !verdict && <p class="dt-told dt-hint">As the plans stand. The battle is not decided yet.</p>}
    </div>
  );
}
