import type { ComponentChildren, JSX } from 'preact';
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
  type Plan,
  type Rules,
  type Scene,
  type Seat,
  type View,
} from '../../../../engine/core.ts';
import { ClaimLink } from '../claims.tsx';
import { factionStyle } from '../colours.ts';
import { SeatName, Thing } from '../tokens.tsx';
import { backingOf } from '../war/backing.ts';
import { fateOf, type Fate } from '../war/fate.ts';
import { armyText, isMimic } from '../war/forces.ts';
import { groupText } from '../words.ts';

interface BattleProps {
  scene: Scene;
  battle: BattleShown;
  views: readonly View[];
}

interface PlanShownProps {
  scene: Scene;
  /** Whose forces it dials, if that is known. */
  dials?: Seat;
  plan: Plan;
  fate: Fate;
  /** The opposing leader, once it is known. */
  facing?: string;
}

export function PlanShown({ scene, dials, plan, fate: { tag, strike, score }, facing }: PlanShownProps): JSX.Element {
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
          {tokens && ` from ${dials ? armyText(scene, dials, tokens) : groupText(tokens)}`}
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

interface SideCardProps {
  rules: Rules;
  battle: BattleShown;
  seat: Seat;
  /** Words to follow "Aggressor" or "Defender". */
  standing?: readonly string[];
  children: ComponentChildren;
}

export function SideCard({ rules, battle, seat, standing = [], children }: SideCardProps): JSX.Element {
  return (
    <div class="dt-side" data-side={seat} data-revealed={seat in battle.plans || undefined} style={factionStyle(seat)}>
      <p class="dt-seat-name">
        <SeatName rules={rules} seat={seat} />
      </p>
      <p class="dt-hint">
        {[seat === battle.aggressor ? 'Aggressor' : 'Defender', ...standing].join(', ')}{' '}
        {battle.winner === seat && <span class="dt-tag dt-won">won</span>}
      </p>
      {children}
    </div>
  );
}

function Side({ scene, battle, views, seat }: BattleProps & { seat: Seat }): JSX.Element {
  const revealed = battle.plans[seat] as Plan | undefined;
  const own = views.find((view) => view.seat === seat);
  const plan = revealed ?? (own && shown(own, PlansFrame)?.mine);
  const sealed = shown(views[0], PlansFrame)?.sealed.includes(seat);
  const { partner, dials, bonuses } = backingOf(scene, battle, seat, plan ?? undefined);
  const forces = armyText(scene, dials, totalOf(stacksIn(scene, battle.territory, dials)));
  const standing = revealed ? [] : [forces, ...(sealed ? ['plan sealed'] : [])];
  const hoped = (mine: Plan): Fate => ({
    score: { total: bonuses.reduce((total, { strength }) => total + strength, totalStrength(scene, mine, true)) },
  });
  return (
    <SideCard rules={scene.rules} battle={battle} seat={seat} standing={standing}>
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
          fate={revealed ? fateOf(scene, battle, seat) : hoped(plan)}
          facing={revealed && battle.plans[opponentOf(battle, seat)].leader}
        />
      )}
    </SideCard>
  );
}

/** The battle being fought, until it has an account. */
export function Battle(props: BattleProps): JSX.Element {
  const { scene, battle } = props;
  return (
    <div class="dt-frame dt-battle" data-frame="battle">
      <p class="dt-caption">Battle in {scene.rules.name(battle.territory)}</p>
      <Side {...props} seat={battle.aggressor} />
      <Side {...props} seat={battle.defender} />
      {battle.aggressor in battle.plans && !battle.winner && (
        <p class="dt-told dt-hint">As the plans stand. The battle is not decided yet.</p>
      )}
    </div>
  );
}
