import { defineRuling, type Ruling, type Scene } from '../../../kernel/index.ts';
import { LeaderBonus, leaderValue, opponentOf, type Combatant } from '../../../phases/index.ts';

export const skillStrength: Ruling<'disc' | 'with-bonuses'> = defineRuling({
  id: 'skill-strength',
  claim: 'q.skill-strength',
  question: "Which strength limits the Diplomat's retreat and the Smuggler's haul?",
  readings: {
    disc: "The value of the leader's disc, or the value that Zoal copies.",
    'with-bonuses': 'That value and any bonus, such as that of the Kwisatz Haderach.',
  },
  default: () => 'disc',
});

/** @rule q.skill-strength */
export function skilledStrength(scene: Scene, { battle, seat }: Combatant): number {
  const plan = battle.plans[seat];
  const disc = leaderValue(scene, plan.leader, battle.plans[opponentOf(battle, seat)].leader);
  return skillStrength.in(scene) === 'disc' ? disc : disc + LeaderBonus.apply(scene, plan, 0);
}
