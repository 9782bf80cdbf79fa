import type { JSX } from 'preact';
import {
  NONE,
  scoreOf,
  stacksIn,
  totalOf,
  totalStrength,
  type BattleShown,
  type DialBonus,
  type Plan,
  type Scene,
  type Seat,
  type Table,
  type View,
} from '../../../../engine/core.ts';
import { backingOf, businessOf } from '../business.ts';
import { ClaimLink } from '../claims.tsx';
import { liveryStyle } from '../factions.ts';
import { SeatName, Thing } from '../tokens.tsx';
import { forcesText, groupText } from '../words.ts';

interface BattleProps {
  scene: Scene;
  battle: BattleShown;
  views: readonly View[];
  /** The table as the plans were revealed. */
  atReveal?: Table;
}

function Bonuses({ bonuses }: { bonuses: readonly DialBonus[] }): JSX.Element {
  return (
    <>
      {bonuses.map(({ strength, source, claim }) => (
        <p key={claim} data-bonus={claim}>
          <b>+{strength}</b> for {source} <ClaimLink id={claim} />
        </p>
      ))}
    </>
  );
}

function PlanShown({
  scene,
  plan,
  killed,
  betrayed,
  bonuses,
  score,
}: {
  scene: Scene;
  plan: Plan;
  killed: boolean;
  betrayed: boolean;
  score: { total: number; measure?: string };
  bonuses: readonly DialBonus[];
}): JSX.Element {
  const { rules } = scene;
  const { leader, weapon, defense, extras, dial, support } = plan;
  return (
    <>
      <p>
        {leader === NONE ? 'No leader' : <Thing rules={rules} id={leader} />}{' '}
        {(betrayed || killed) && <span class="dt-tag">{betrayed ? 'traitor' : 'killed'}</span>}
      </p>
      <p class="dt-row">
        {[...extras, weapon, defense]
          .filter((id) => id !== NONE)
          .map((id, index) => (
            <Thing key={index} rules={rules} id={id} />
          ))}
      </p>
      <Bonuses bonuses={bonuses} />
      <p class="dt-tally">
        <span>
          Dial <b>{dial}</b>
          {plan.tokens && ` from ${groupText(plan.tokens)} forces`}
          {support > 0 && `, ${support} spice`}
        </span>
        <span>
          Total <b data-total>{score.total}</b> {score.measure}
        </span>
      </p>
    </>
  );
}

function Side({ scene, battle, views, atReveal, seat }: BattleProps & { seat: Seat }): JSX.Element {
  const revealed = battle.plans[seat] as Plan | undefined;
  const own = views.find((view) => view.seat === seat);
  const plan = revealed ?? (own && businessOf(own).plans?.mine);
  const sealed = businessOf(views[0]).plans?.sealed.includes(seat);
  const counted = revealed && atReveal ? { ...scene, table: atReveal } : scene;
  const { partner, dials, bonuses } = backingOf(counted, battle, seat, plan ?? undefined);
  const forces = forcesText(scene.rules, dials, totalOf(stacksIn(scene, battle.territory, dials)));
  const killed = revealed !== undefined && scene.table.deadLeaders.includes(revealed.leader);
  const scoreFor = (shown: Plan): { total: number; measure?: string } =>
    Object.keys(battle.plans).length === 2
      ? scoreOf(counted, { battle, seat }, !killed)
      : { total: bonuses.reduce((total, { strength }) => total + strength, totalStrength(scene, shown, !killed)) };
  const standing = revealed
    ? []
    : [`${forces}${forces === '1' ? ' force' : /[\d★]$/.test(forces) ? ' forces' : ''}`, sealed && 'plan sealed'];
  return (
    <div class="dt-side" data-side={seat} data-revealed={revealed && true} style={liveryStyle(seat)}>
      <p class="dt-seat-name">
        <SeatName rules={scene.rules} seat={seat} />
        {battle.winner === seat && <span class="dt-tag dt-won">won</span>}
      </p>
      <p class="dt-hint">
        {[seat === battle.aggressor ? 'Aggressor' : 'Defender', ...standing].filter(Boolean).join(', ')}
      </p>
      {partner && (
        <p data-partner={partner}>
          Jointly with <SeatName rules={scene.rules} seat={partner} />, dialing {scene.rules.name(dials)} forces
        </p>
      )}
      {!plan && <Bonuses bonuses={bonuses} />}
      {plan && (
        <PlanShown
          scene={scene}
          plan={plan}
          bonuses={bonuses}
          killed={killed}
          score={scoreFor(plan)}
          betrayed={battle.betrayed.includes(seat)}
        />
      )}
    </div>
  );
}

export function Battle({ over, ...props }: BattleProps & { over?: boolean }): JSX.Element {
  const { scene, battle } = props;
  const title = `${over ? 'Last battle:' : 'Battle in'} ${scene.rules.name(battle.territory)}`;
  return (
    <div class="dt-business dt-battle" data-business="battle">
      <p class="dt-caption">{title}</p>
      <Side {...props} seat={battle.aggressor} />
      <Side {...props} seat={battle.defender} />
    </div>
  );
}
