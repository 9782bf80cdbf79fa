import {
  armyOf,
  commitments,
  dialedBy,
  hasStandIn,
  Leaders,
  lossesFitting,
  sizeOf,
  type Front,
  type Plan,
  type Sight,
} from '../../../../engine/core.ts';
import { effectsOn, foreseen, slicesOf } from '../facts.ts';
import { declared } from '../presentation.ts';
import { namesOf } from '../words.ts';
import { armyText, leadersAtLarge } from './forces.ts';

type Finding = [label: string, text: string];

function enemyStrength({ rules, table, seat }: Sight, { territory, opponent }: Front): string {
  const scene = { rules, table };
  const army = armyOf(scene, { territory, seat: opponent, opponent: seat });
  const dialed = dialedBy(scene, opponent);
  const forces = armyText(scene, dialed, army.forces);
  if (army.forces.elite > 0 && hasStandIn(scene, dialed)) return `${forces}, so their greatest dial is unknown`;
  const [most, unpaid] = [Infinity, 0].map((spice) => Math.max(...commitments(army, spice).map(({ dial }) => dial)));
  return `${forces}, for a dial of ${most} at most${unpaid < most ? ` (${unpaid} without spice)` : ''}`;
}

/** What a side knows as it plans, from its own sight alone. */
export function findingsOf(sight: Sight, front: Front): Finding[] {
  const { rules, table, own, seat } = sight;
  const { opponent, territory } = front;
  const leaders = leadersAtLarge(sight, opponent, territory);
  const mine = own.traitors.filter((id) => leaders.includes(id) || !rules.find(Leaders, id));
  const theirs = table.players[opponent].shownTraitors.filter((id) => own.leaders.includes(id));
  const binding = table.effects.filter(({ id }) =>
    declared(rules, ({ bindPlans }) => bindPlans?.includes(id) || undefined),
  );
  const orders = [seat, opponent].flatMap((side) =>
    effectsOn(sight, side, binding).map(([label, text]): Finding => [
      label,
      `${side === seat ? 'you' : 'they'} ${text}`,
    ]),
  );
  const findings: Finding[] = [
    ['They have', enemyStrength(sight, front)],
    ...orders,
    ...slicesOf(sight, foreseen(sight, 'battle', [own])),
    ['Your traitors', mine.length > 0 ? namesOf(rules, mine) : 'none among their leaders'],
    ['Shown as their traitors', namesOf(rules, theirs)],
  ];
  return findings.filter(([, text]) => text !== '');
}

/** The forces that a dial stands for, which a winner loses. */
export function priceOfVictory(sight: Sight, front: Front, plan: Pick<Plan, 'dial' | 'support'>): string {
  const army = armyOf(sight, { ...front, seat: sight.seat });
  const mixes = lossesFitting(army, plan).toSorted((a, b) => sizeOf(a) - sizeOf(b));
  const words = mixes.map((mix) => armyText(sight, dialedBy(sight, sight.seat), mix));
  const forces = words.length > 2 ? `${words[0]}, or another mix that makes the dial` : words.join(', or ');
  return `Winning on totals costs ${forces}; losing costs all ${sizeOf(army.forces)}.${
    plan.support > 0 ? ` Both cost the ${plan.support} spice.` : ''
  }`;
}
