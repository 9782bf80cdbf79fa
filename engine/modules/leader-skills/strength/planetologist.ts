import { cardOf, distinct, playable, type CardId } from '../../../board/index.ts';
import { illegal, type Part, type Scene } from '../../../kernel/index.ts';
import { DiscardRule, NONE, PlanCardBar, SlotCards } from '../../../phases/index.ts';
import { fightsWith } from '../deck/skilled.ts';

const CLAIM = 'skills.planetologist.battle';

/**
 * A green card that is in the weapon slot by the skill alone.
 * @rule skills.planetologist.green
 * @rule skills.planetologist.slot-cards
 */
export function isFieldKit(scene: Scene, card: CardId): boolean {
  if (card === NONE) return false;
  const { classes, slots } = cardOf(scene, card);
  return classes.length === 0 && !slots.includes('weapon');
}

/** @rule skills.planetologist.battle */
const greenCards: Part = SlotCards.on((sight, slot, cards) =>
  slot === 'weapon' && sight.own.leaders.some((leader) => fightsWith(sight, leader, 'planetologist'))
    ? [...cards, ...distinct(playable(sight.own)).filter((card) => isFieldKit(sight, card))]
    : cards,
);

/** @rule skills.planetologist.battle */
const forThePlanetologist: Part = PlanCardBar.on((scene, { card, wielder }) =>
  wielder !== undefined && isFieldKit(scene, card) && !fightsWith(scene, wielder, 'planetologist')
    ? illegal(CLAIM, `Only the Planetologist can carry ${scene.rules.name(card)} as a weapon.`)
    : undefined,
);

/** @rule skills.planetologist.battle */
const usedUp: Part = DiscardRule.on((scene, { card }, spent) => (isFieldKit(scene, card) ? CLAIM : spent));

export const planetologist: Part[] = [greenCards, forThePlanetologist, usedUp];
