import {
  discard,
  distinct,
  EscrowOwed,
  escrowSpice,
  namesOf,
  releaseSpice,
  removeOne,
  secret,
  without,
  type CardId,
} from '../../board/index.ts';
import {
  after,
  choice,
  defineCheckpoint,
  defineFrame,
  defineSealed,
  defineTrigger,
  done,
  expire,
  findEffect,
  reply,
  setEffect,
  windowStep,
  type Checkpoint,
  type Form,
  type FrameDef,
  type Game,
  type Next,
  type Part,
  type SealedFrame,
  type Seat,
  type Trigger,
} from '../../kernel/index.ts';
import { beginPlanning, endPlanning } from './keep-word.ts';
import { planForm } from './plan-form.ts';
import { availableLeaders } from './plan-space.ts';
import { cardsIn, describePlan, isDisc, planSchema, type Plan } from './plan.ts';
import { resolveBattle } from './resolve.ts';
import { battleSchema, frontOf, sidesOf, type BattleData, type BattleShown } from './sides.ts';
import { armyOf, lossesFitting } from './strength.ts';
import { possibleCallers, traitorWindow } from './traitors.ts';

/** Passive powers that shape a plan can be cancelled here, before anything has been asked or sealed. */
export const BattleOpens: Checkpoint<BattleData> = defineCheckpoint('battle-opens');
export const BeforePlans: Trigger<BattleData> = defineTrigger('before-plans', ['command', 'disclosure', 'insight']);
export const PlanSealed: Trigger<{ seat: Seat; plan: Plan }> = defineTrigger('plan-sealed');
export const PlansRevealed: Trigger<BattleData> = defineTrigger('plans-revealed');
/** Fires once the two sides have called or passed, for anybody else who may call a traitor. */
export const AlliesMayCall: Trigger<BattleData> = defineTrigger('allies-may-call');
export const BattleDecided: Trigger<BattleData> = defineTrigger('battle-decided');
export const BattleOver: Trigger<BattleData> = defineTrigger('battle-over');

/** Makes one side seal its plan before the other may. */
export function requirePlanFirst(game: Game, seat: Seat): void {
  setEffect(game, 'plans-first', null, 'battle', seat);
}

export const Plans: SealedFrame<Plan> = defineSealed({
  kind: 'plans',
  title: 'Both sides make their battle plans in secret.',
  form: planForm,
  answerSchema: planSchema,
  params: (game, seat) => frontOf(game.within(Battle), seat),
  first: (scene) => findEffect(scene, 'plans-first')?.value as Seat | undefined,
  seal(game, seat, plan) {
    escrowSpice(game, seat, plan.support);
    game.own(seat).escrow.cards.push(...cardsIn(game, plan));
    game.say(seat, 'battle.steps', 'sealed a plan.');
    PlanSealed.fire(game, { seat, plan });
  },
});

/** @rule battle.leaderless */
function declareLeaderless(game: Game, battle: BattleData): void {
  for (const seat of sidesOf(battle)) {
    if (availableLeaders(game.sight(seat), battle.territory).length > 0) continue;
    game.say(seat, 'battle.leaderless', 'had no leader or Cheap Hero to play.', [
      secret.hand(seat),
      secret.leaders(seat),
    ]);
  }
}

/** @rule storm.later-move */
function takeUpWheels(game: Game, battle: BattleData): Next {
  game.table.dialers = sidesOf(battle);
  game.say(
    battle.aggressor,
    'battle.aggressor',
    `attacked ${game.name(battle.defender)} in ${game.name(battle.territory)}.`,
  );
  declareLeaderless(game, battle);
  BattleOpens.open(game, battle);
  return 'prepare';
}

function reveal(game: Game, battle: BattleData, plans: Record<Seat, Plan>): Next {
  for (const seat of sidesOf(battle)) {
    const plan = (battle.plans[seat] = plans[seat]);
    if (isDisc(game, plan.leader)) game.table.fought[plan.leader] = battle.territory;
    game.say(seat, 'battle.steps', `revealed ${describePlan(game, plan)}.`, [secret.sealed]);
  }
  endPlanning(game);
  PlansRevealed.fire(game, battle);
  battle.waiting = possibleCallers(game, battle);
  return 'traitors';
}

function resolve(game: Game, battle: BattleData): Next {
  for (const seat of sidesOf(battle)) {
    const { escrow } = game.own(seat);
    releaseSpice(game, seat, battle.plans[seat].support);
    escrow.cards = without(escrow.cards, cardsIn(game, battle.plans[seat]));
  }
  resolveBattle(game, battle);
  if (battle.winner === null) return 'close';
  // The winner's cards stay committed until it has said which it keeps.
  game.own(battle.winner).escrow.cards.push(...battle.spoils);
  battle.waiting = [battle.winner];
  return 'spoils';
}

/**
 * Only the cards that a winner has just played are ever on offer.
 * @rule card.no-free-discard
 */
const discardForm: Form<CardId[], CardId> = {
  type: 'discard',
  label: 'Discard a played card',
  claim: 'card.no-free-discard',
  fields: (_sight, spoils) =>
    choice({ name: 'card', label: 'Card', claim: 'battle.winner-cards', of: 'card', values: distinct(spoils) }),
};

/** @rule battle.winner-cards */
function discardSpoil(game: Game, battle: BattleData, seat: Seat, card: CardId): void {
  removeOne(battle.spoils, card);
  removeOne(game.own(seat).escrow.cards, card);
  discard(game, seat, card);
  game.say(seat, 'battle.winner-cards', `discarded ${game.name(card)}.`);
}

/** @rule battle.winner-cards */
function keepSpoils(game: Game, battle: BattleData): Next {
  const winner = battle.winner as Seat;
  const { escrow } = game.own(winner);
  if (battle.spoils.length > 0) game.say(winner, 'battle.winner-cards', `kept ${namesOf(game, battle.spoils)}.`);
  escrow.cards = without(escrow.cards, battle.spoils.splice(0));
  BattleDecided.fire(game, battle);
  return 'close';
}

function misfit(game: Game, battle: BattleData, step: string): string | undefined {
  if (battle.aggressor === battle.defender) return 'a faction is fighting itself';
  if (step === 'spoils' && battle.winner === null) return 'it has spoils but no winner';
  if (!['reveal', 'traitors', 'allies', 'resolve'].includes(step)) return undefined;
  const plans = step === 'reveal' ? (game.find(Plans)?.answers ?? {}) : battle.plans;
  if (step !== 'reveal' && !sidesOf(battle).every((seat) => seat in plans)) return 'a plan is missing';
  for (const [seat, plan] of Object.entries(plans)) {
    const { escrow, leaders } = game.own(seat);
    const held = without(cardsIn(game, plan), escrow.cards).length === 0 && plan.support <= escrow.spice;
    if (!held || (isDisc(game, plan.leader) && !leaders.includes(plan.leader)))
      return `${seat} does not hold what it planned`;
    if (lossesFitting(armyOf(game, { ...frontOf(battle, seat), seat }), plan).length === 0)
      return `${seat} cannot make its dial`;
  }
  return undefined;
}

export const Battle: FrameDef<BattleData> = defineFrame({
  kind: 'battle',
  schema: battleSchema,
  show: (_game, { territory, aggressor, defender, plans, betrayed, winner, spoils }): BattleShown => ({
    territory,
    aggressor,
    defender,
    plans,
    betrayed,
    winner,
    spoils,
  }),
  misfit,
  steps: {
    open: takeUpWheels,
    /**
     * @rule battle.steps
     * @rule bg.voice-first
     */
    prepare(game: Game, battle: BattleData): Next {
      beginPlanning(game, battle);
      BeforePlans.fire(game, battle);
      game.call(Plans, { seats: sidesOf(battle), answers: {} });
      return 'reveal';
    },
    reveal: after(Plans, reveal),
    traitors: traitorWindow,
    allies(game: Game, battle: BattleData): Next {
      AlliesMayCall.fire(game, battle);
      return 'resolve';
    },
    resolve,
    spoils: windowStep<BattleData>('brief', {
      claim: 'battle.winner-cards',
      title: (scene, { spoils }) => `The winner may discard, or pass to keep ${namesOf(scene, spoils)}.`,
      /** @rule auto.forced-results */
      awaits: (_game, { spoils, waiting }) => (spoils.length > 0 ? waiting : []),
      replies: [reply({ form: discardForm, params: (_game, { spoils }: BattleData) => spoils, run: discardSpoil })],
      close: keepSpoils,
    }),
    close(game: Game, battle: BattleData): Next {
      BattleOver.fire(game, battle);
      expire(game, 'battle');
      return done();
    },
  },
});

export const supportEscrow: Part = EscrowOwed.on((game, seat, owed) => {
  const plans = game.find(Plans)?.answers ?? game.all(Battle, 'traitors', 'allies', 'resolve')[0]?.plans;
  return owed + (plans?.[seat]?.support ?? 0);
});
