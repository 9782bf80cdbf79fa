import {
  armsAsPlayed,
  armsOf,
  Cards,
  causeOfDeath,
  DoesExplode,
  isDisc,
  KillingRule,
  NONE,
  opponentOf,
  scoreOf,
  sidesOf,
  UNARMED,
  type BattleShown,
  type Scene,
  type Seat,
} from '../../../../engine/core.ts';
import { fellIn, type Account } from './account.ts';

/** What a revealed plan comes to. Until the battle is decided, that is only as things stand. */
export interface Fate {
  tag?: 'traitor' | 'killed' | 'struck';
  /** What the weapons did to its leader. */
  strike?: { text: string; claim: string };
  /** Absent where totals decide nothing. */
  score?: { total: number; measure?: string };
}

/** A few special weapons kill their own side's leader too. */
function killerOf({ rules }: Scene, battle: BattleShown, seat: Seat, cause: string): string {
  const [own, opposing] = [seat, opponentOf(battle, seat)].map((side) => rules.find(Cards, battle.plans[side].weapon));
  const backfired = own?.classes.includes('special-weapon') && cause.startsWith(own.claim);
  return (backfired ? own : (opposing ?? own))?.name ?? 'A weapon';
}

function strikeOn(scene: Scene, battle: BattleShown, seat: Seat, cause: string | null, over: boolean): Fate['strike'] {
  const { rules } = scene;
  const { leader } = battle.plans[seat];
  if (leader === NONE) return undefined;
  const name = rules.name(leader);
  if (cause)
    return { text: `${killerOf(scene, battle, seat, cause)} ${over ? 'killed' : 'would kill'} ${name}.`, claim: cause };
  const enemy = opponentOf(battle, seat);
  // What changed a card's effect has lapsed by the time that an account is read.
  const arms = over ? armsAsPlayed : armsOf;
  const { weapon } = arms(scene, { battle, seat: enemy });
  const { defense } = arms(scene, { battle, seat });
  const threat = KillingRule.apply(scene, { weapon, defense: UNARMED, wielded: UNARMED }, null);
  if (!threat) return undefined;
  const held = !KillingRule.apply(scene, { weapon, defense, wielded: UNARMED }, null);
  const attack = rules.name(battle.plans[enemy].weapon);
  const text = held ? `${rules.name(defense.card)} held against ${attack}.` : `${name} survived ${attack}.`;
  return { text, claim: threat };
}

/** With the battle's `account`, the scene may be any later one. */
export function fateOf(scene: Scene, battle: BattleShown, seat: Seat, account?: Account): Fate {
  const side = { battle, seat };
  const { leader } = battle.plans[seat];
  if (!account) {
    if (battle.betrayed.length > 0) return { tag: battle.betrayed.includes(seat) ? 'traitor' : undefined };
    const arms = sidesOf(battle).map((each) => armsOf(scene, { battle, seat: each }));
    if (DoesExplode.apply(scene, arms, false))
      return { strike: { text: 'Lasgun and Shield would explode.', claim: 'card.explosion' } };
    const cause = causeOfDeath(scene, side);
    return {
      tag: cause && leader !== NONE ? 'struck' : undefined,
      strike: strikeOn(scene, battle, seat, cause, false),
      score: scoreOf(scene, side, cause === null),
    };
  }
  const { by, winner, totals, measure } = account.verdict;
  const death = account.sequel.find((event) => fellIn(battle, seat, event));
  const total = totals?.[seat];
  if (total === undefined) return { tag: by === 'treachery' && winner !== seat ? 'traitor' : death && 'killed' };
  return {
    tag: death && 'killed',
    // A card that stands in for a leader goes to no Tanks, so no event tells whether it fell.
    strike: isDisc(scene, leader) ? strikeOn(scene, battle, seat, death?.claim ?? null, true) : undefined,
    score: { total, measure },
  };
}
