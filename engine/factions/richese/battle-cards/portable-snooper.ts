import { CardPauses, defineCards, isWeaponOrDefense, playable, secret } from '../../../board/index.ts';
import {
  defineOption,
  illegal,
  seatedSchema,
  type FrameDef,
  type Game,
  type Part,
  type Refusal,
  type Scene,
  type Seated,
  type Sight,
} from '../../../kernel/index.ts';
import {
  BeforeTraitorCalls,
  Battle,
  frontOf,
  NONE,
  PlanDemands,
  sidesOf,
  type Front,
  type Plan,
} from '../../../phases/index.ts';
import { battleCardEvents } from './events.ts';
import { discardedAfterUse } from './keeping.ts';

const CARD = 'portable-snooper';
const CLAIM = 'cards.portable-snooper';

const sheet: Part = defineCards({
  id: CARD,
  name: 'Portable Snooper',
  copies: 0,
  summary: 'Stops a poison weapon. It may join a plan with no defense after the reveal.',
  claim: CLAIM,
  classes: ['poison-defense'],
  slots: ['defense'],
  nameable: true,
});

/** @rule cards.portable-snooper.limits */
function hasRoom(scene: Scene, { leader, weapon, defense }: Plan): boolean {
  return leader !== NONE && (defense === NONE || (weapon === NONE && !isWeaponOrDefense(scene, defense)));
}

/** A lone card that fills the defense slot without being a defense moves over to the weapon slot. */
function withSnooper(plan: Plan): Plan {
  return { ...plan, weapon: plan.weapon === NONE ? plan.defense : plan.weapon, defense: CARD };
}

/**
 * The Voice is the one demand that outlasts the reveal.
 * @rule cards.portable-snooper.limits
 */
function voiceRefusal(sight: Sight, front: Front, plan: Plan): Refusal | undefined {
  const broken = PlanDemands.apply(sight, front, []).find(({ holds }) => holds(plan) && !holds(withSnooper(plan)));
  return broken && illegal('cards.portable-snooper.limits', broken.message);
}

/** @rule cards.portable-snooper */
function add(game: Game, { seat }: Seated): void {
  const { plans } = game.within(Battle);
  plans[seat] = withSnooper(plans[seat]);
  game.own(seat).escrow.cards.push(CARD);
  game.tell(seat, battleCardEvents.snooperAdded(), [secret.hand(seat)]);
}

const AddSnooper: FrameDef<Seated> = defineOption({
  kind: CARD,
  schema: seatedSchema,
  title: ({ rules }, { seat }) => `${rules.name(seat)} played no defense, and may still add a Portable Snooper.`,
  form: {
    type: CARD,
    label: 'Add the Portable Snooper',
    claim: CLAIM,
    barred: (sight, { front, plan }: { front: Front; plan: Plan }) =>
      playable(sight.own).includes(CARD)
        ? voiceRefusal(sight, front, plan)
        : illegal(CLAIM, 'That takes the Portable Snooper.'),
  },
  params(game, { seat }) {
    const battle = game.within(Battle);
    return { front: frontOf(battle, seat), plan: battle.plans[seat] };
  },
  run: add,
});

/**
 * A side is asked whether or not it holds the card.
 * @rule cards.portable-snooper
 */
const offer: Part = BeforeTraitorCalls.on((game, battle) => {
  for (const seat of sidesOf(battle)) if (hasRoom(game, battle.plans[seat])) game.push(AddSnooper, { seat });
}, 'defense');

export const portableSnooper: Part[] = [
  sheet,
  AddSnooper,
  offer,
  discardedAfterUse(CARD),
  CardPauses.add({ kind: AddSnooper.kind, card: CARD }),
];
