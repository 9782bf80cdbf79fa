import { cardOf, leaderOf, type CardClass } from '../../board/index.ts';
import { paramsOf, type Value } from '../../kernel/index.ts';
import type { Skill } from '../../modules/leader-skills/deck/cards.ts';
import { postureForm } from '../../modules/leader-skills/deck/posture.ts';
import { ownSkill, Placed, POSTURE, type Posture } from '../../modules/leader-skills/deck/skilled.ts';
import { DISCIPLINES } from '../../modules/leader-skills/strength/disciplines.ts';
import { isFreeToFight, NONE, type Front } from '../../phases/index.ts';
import { cardWorth } from '../appraisal.ts';
import { always, steer, type Mind, type Tactic, type Tactics } from '../mind.ts';
import { skillPromise } from './skill-odds.ts';

/** How much a bot wants each skill. Those left out depend on its hand. */
const APPEAL: Partial<Record<Skill, number>> = {
  mentat: 5,
  'suk-graduate': 4,
  'spice-banker': 4,
  bureaucrat: 4,
  planetologist: 3,
  smuggler: 3,
  diplomat: 2,
  'rihani-decipherer': 2,
  sandmaster: 1,
};

function holds(mind: Mind, kind: CardClass | undefined): boolean {
  return kind !== undefined && mind.own.hand.some((card) => cardOf(mind, card).classes.includes(kind));
}

/** The skill goes to the strongest leader, who is the likeliest to be sent into battle with it. */
const learn: Tactic = (mind, prompt) =>
  steer(mind, prompt, (field, value) => {
    if (field === 'leader') return leaderOf(mind, String(value)).strength;
    return APPEAL[value as Skill] ?? (holds(mind, DISCIPLINES[value as Skill]) ? 4.5 : 2.5);
  });

/** The strongest showing that a side could make with its skilled leader in one posture. */
function showing(mind: Mind, { territory, opponent }: Front, posture: Posture): number {
  const placed = Placed.imagine(mind, mind.seat, posture);
  const benched = posture === 'shown' ? ownSkill(mind, mind.seat)?.[1].leader : undefined;
  const free = mind.own.leaders.filter((leader) => leader !== benched && isFreeToFight(mind, leader, territory));
  return Math.max(0, ...free.map((leader) => leaderOf(mind, leader).strength + skillPromise(placed, leader, opponent)));
}

/** Left shown, a leader is safe and its standing effect works, which settles a tie. */
const place: Tactic = (mind, prompt) =>
  steer(mind, prompt, (_field, posture) => showing(mind, paramsOf(prompt, postureForm), posture as Posture));

/** The answer matters most for a weapon that the hand cannot stop. */
const ask: Tactic = (mind, prompt) => {
  const feared: CardClass = holds(mind, 'poison-defense') ? 'projectile-weapon' : 'poison-weapon';
  const interest = (weapon: Value): number =>
    mind.own.hand.includes(String(weapon)) ? -1 : Number(cardOf(mind, String(weapon)).classes.includes(feared));
  return steer(mind, prompt, (_field, weapon) => interest(weapon));
};

export const skillTactics: Tactics = {
  'assign-skill': learn,
  'draw-skills': always,
  'keep-skill': learn,
  [POSTURE]: place,
  'mentat-ask': ask,
  // The card that matters least gives least away.
  'mentat-show': (mind, prompt) =>
    steer(mind, prompt, (_field, card) => (card === NONE ? 0 : -cardWorth(mind, String(card), []))),
};
