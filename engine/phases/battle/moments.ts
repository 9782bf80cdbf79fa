import type { Group } from '../../board/index.ts';
import { defineCheckpoint, defineTrigger, type Checkpoint, type Seat, type Trigger } from '../../kernel/index.ts';
import type { Plan } from './plan.ts';
import type { BattleData } from './sides.ts';

/** Fires before a battle opens, while a pack may still change who leads each side. */
export const BattleChosen: Trigger<BattleData> = defineTrigger('battle-chosen');

/** Fires once the sides are settled, before either thinks of its leader. */
export const BeforeLeaders = defineTrigger<BattleData>('before-leaders').inStages(
  'strike',
  'question',
  'posture',
  'ground',
);

/** Passive powers that shape a plan can be cancelled here, before anything has been asked or sealed. */
export const BattleOpens: Checkpoint<BattleData> = defineCheckpoint('battle-opens');

export const BeforePlans = defineTrigger<BattleData>('before-plans').inStages('command', 'disclosure', 'insight');

export const PlanSealed: Trigger<{ seat: Seat; plan: Plan }> = defineTrigger('plan-sealed');

export const PlansRevealed: Trigger<BattleData> = defineTrigger('plans-revealed');

/** Fires after the reveal and before any traitor call, for what a side decides on seeing both plans. */
export const AfterReveal = defineTrigger<BattleData>('after-reveal').inStages(
  'copy',
  'override',
  'weapon',
  'defense',
  'mimic',
);

/** Fires once the two sides have called or passed, for anybody else who may call a traitor. */
export const AlliesMayCall = defineTrigger<BattleData>('allies-may-call').inStages('call', 'answer');

/** Fires once a winner by totals has lost its dial. `seat` is the faction whose forces were dialed. */
export const WinnerBled = defineTrigger<{ battle: BattleData; seat: Seat; lost: Group }>('winner-bled').inStages(
  'rescue',
  'substitute',
);

/** Fires after the losses, before the winner keeps or discards its cards. */
export const BeforeSpoils: Trigger<BattleData> = defineTrigger('before-spoils');

export const BattleDecided = defineTrigger<BattleData>('battle-decided').inStages(
  'income',
  'trophy',
  'capture',
  'audit',
  'reward',
  'revenge',
  'usurp',
);

export const BattleOver = defineTrigger<BattleData>('battle-over').inStages('terms', 'captives');
