import { cardOf, distinct, type CardId } from '../../../board/index.ts';
import {
  choice,
  defineEffect,
  defineFrame,
  done,
  passForm,
  reply,
  seatedSchema,
  type EffectDef,
  type Form,
  type FrameDef,
  type Game,
  type Next,
  type Part,
  type Scene,
  type Seated,
} from '../../../kernel/index.ts';
import {
  BeforeTraitorCalls,
  armsAsPlayed,
  ArmsInEffect,
  Battle,
  cardsIn,
  DiscardRule,
  opponentOf,
  sidesOf,
  type Arm,
  type Combatant,
} from '../../../phases/index.ts';
import { hasStandingIn } from '../deck/skilled.ts';
import { aftermathEvents } from './events.ts';
import { lacksPlan } from './revealed-plan.ts';

const CLAIM = 'skills.diplomat.standing';
/** Holds the Worthless card that acts as a defense. */
const Copying: EffectDef<CardId> = defineEffect('diplomat-copy', 'battle');

function opposingDefense(scene: Scene, { battle, seat }: Combatant): Arm {
  return armsAsPlayed(scene, { battle, seat: opponentOf(battle, seat) }).defense;
}

function defends({ classes }: Arm): boolean {
  return classes.some((kind) => kind.endsWith('-defense'));
}

/**
 * The cards that could copy the opposing defense, in either slot.
 * @rule skills.diplomat.standing
 */
function copiers(scene: Scene, side: Combatant): CardId[] {
  if (defends(armsAsPlayed(scene, side).defense) || !defends(opposingDefense(scene, side))) return [];
  const { weapon, defense } = side.battle.plans[side.seat];
  return distinct(cardsIn(scene, { weapon, defense })).filter((card) =>
    cardOf(scene, card).classes.includes('worthless'),
  );
}

function choicesOf(game: Game, { seat }: Seated): CardId[] {
  return copiers(game, { battle: game.within(Battle), seat });
}

export const copyForm: Form<CardId[], CardId> = {
  type: 'copy-defense',
  label: 'Copy their defense',
  claim: CLAIM,
  fields: (_sight, values) => choice({ name: 'card', label: 'Worthless card', claim: CLAIM, of: 'card', values }),
  summary: () => 'The card is discarded after the battle, even by a winner.',
};

function copy(game: Game, { seat }: Seated, _seat: string, card: CardId): Next {
  const copied = opposingDefense(game, { battle: game.within(Battle), seat }).card;
  Copying.set(game, seat, card);
  game.tell(seat, aftermathEvents.defenseCopied({ card, copied }));
  return done();
}

/** Both plans are read afresh, since a defense may have been added to either since the reveal. */
const CopyDefense: FrameDef<Seated> = defineFrame({
  kind: 'copy-defense',
  schema: seatedSchema,
  loadProblem: lacksPlan,
  steps: {
    choose: {
      window: 'brief',
      claim: CLAIM,
      title: ({ rules }, { seat }) => `${rules.name(seat)} may have a Worthless card act as the opposing defense.`,
      awaits: (game, data) => (choicesOf(game, data).length > 0 ? [data.seat] : []),
      replies: [reply({ form: copyForm, params: choicesOf, run: copy }), { form: passForm, run: () => done() }],
      close: () => done(),
    },
  },
});

/** @rule skills.diplomat.standing */
const offerCopy: Part = BeforeTraitorCalls.on((game, battle) => {
  for (const seat of sidesOf(battle))
    if (hasStandingIn(game, battle, seat, 'diplomat')) game.push(CopyDefense, { seat });
}, 'mimic');

/**
 * It comes at the last stage, so that it gains nothing meant for a real defense card.
 * @rule skills.diplomat.copy
 */
const actAsDefense: Part = ArmsInEffect.on(
  (scene, side, arms) => (Copying.has(scene, side.seat) ? { ...arms, defense: opposingDefense(scene, side) } : arms),
  'withhold',
);

/** @rule skills.diplomat.standing */
const spendCopy: Part = DiscardRule.on((scene, { seat, card }, spent) =>
  Copying.get(scene, seat) === card ? CLAIM : spent,
);

export const diplomatDefense: Part[] = [Copying, CopyDefense, offerCopy, actAsDefense, spendCopy];
