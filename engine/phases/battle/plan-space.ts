import {
  cardOf,
  distinct,
  playable,
  without,
  type CardId,
  type LeaderId,
  type Slot,
  type TerritoryId,
} from '../../board/index.ts';
import {
  defineConstraint,
  defineModifier,
  illegal,
  type Constraint,
  type Modifier,
  type Refusal,
  type Scene,
  type Seat,
  type Sight,
  type Value,
} from '../../kernel/index.ts';
import { supportFunds } from './backing.ts';
import type { Front } from './fronts.ts';
import { NONE, type PartialPlan, type PlanElement } from './plan.ts';
import { armyOf, commitments, engagement, type Commitment } from './strength.ts';

/** Something that a plan has been ordered or promised to be. */
export interface Demand {
  claim: string;
  message: string;
  /** Undefined while the elements still open could decide it either way. */
  holds(plan: PartialPlan): boolean | undefined;
  /** The ways of meeting it that a side can be made to take, where those are fewer than it may. */
  compels?(plan: PartialPlan): boolean | undefined;
}

/** Demands bind in stage order, each only if some plan can meet it together with those before. */
export const PlanDemands = defineModifier<Front, Demand[], Sight>('battle', 'PlanDemands').inStages(
  'command',
  'disclosure',
  'promise',
);

/** Why a card in hand may not go into a plan in this battle. `wielder` is the leader that would carry it as a weapon. */
export const PlanCardBar: Constraint<{ card: CardId; front: Front; wielder?: string }, Sight> = defineConstraint(
  'battle',
  'PlanCardBar',
);

/** Why two cards, either of which may be `none`, may not fill the slots of one plan. */
export const PlanPairBar: Constraint<{ weapon: CardId; defense: CardId }> = defineConstraint('battle', 'PlanPairBar');
/** Why a side may not be made to tell one element of its plan. */
export const DisclosureBar: Constraint<{ seat: Seat; element: PlanElement; territory: TerritoryId }> = defineConstraint(
  'battle',
  'DisclosureBar',
);
/** Why a leader that its seat holds, and that has not fought elsewhere, may not lead a plan. */
export const LeaderBar: Constraint<LeaderId> = defineConstraint('battle', 'LeaderBar');
/** The cards in hand that may fill a slot. */
export const SlotCards: Modifier<Slot, CardId[], Sight> = defineModifier('battle', 'SlotCards');

/** @rule ecaz-cards.slot */
function cardsFor(sight: Sight, slot: Slot): CardId[] {
  const fitting = distinct(playable(sight.own)).filter((card) => cardOf(sight, card).slots.includes(slot));
  return SlotCards.apply(sight, slot, fitting);
}

/** @rule battle.leader-one-territory */
export function isFreeToFight({ table }: Scene, leader: LeaderId, land: TerritoryId): boolean {
  return (table.fought[leader] ?? land) === land;
}

/** The leaders and stand-ins with which a seat could fight in a territory. */
export function availableLeaders(sight: Sight, land: TerritoryId): string[] {
  const discs = sight.own.leaders.filter(
    (leader) => isFreeToFight(sight, leader, land) && !LeaderBar.check(sight, leader),
  );
  return [...discs, ...cardsFor(sight, 'leader')];
}

/** The plans open to one seat in one battle. It is searched an element at a time, never listed whole. */
export class PlanSpace {
  private readonly leaders: readonly string[];
  /** The demands that bind. */
  readonly demands: Demand[] = [];
  private ways?: Commitment[];
  private dialsMade?: number[];
  private readonly fitting: Partial<Record<Slot, string[]>> = {
    leader: undefined,
    weapon: undefined,
    defense: undefined,
  };

  constructor(
    private readonly sight: Sight,
    private readonly front: Front,
  ) {
    this.leaders = availableLeaders(sight, front.territory);
    for (const demand of PlanDemands.apply(sight, front, [])) this.admit(demand);
  }

  get commitments(): readonly Commitment[] {
    const { sight, front } = this;
    return (this.ways ??= commitments(
      armyOf(sight, engagement(front, sight.seat)),
      supportFunds(sight, front.territory),
    ));
  }

  /** In rising order. */
  get dials(): readonly number[] {
    if (this.dialsMade) return this.dialsMade;
    const dials: number[] = [];
    for (const { dial } of this.commitments) if (!dials.includes(dial)) dials.push(dial);
    return (this.dialsMade = dials.sort((a, b) => a - b));
  }

  /**
   * A demand binds only a side that can meet it.
   * @rule bg.voice-comply
   */
  private admit(demand: Demand): void {
    if (this.canMeet(demand.compels ? { ...demand, holds: demand.compels } : demand)) this.demands.push(demand);
  }

  /**
   * @rule bg.voice-comply
   * @rule card.truthtrance-binding
   */
  canMeet(demand: Demand): boolean {
    return this.completes({}, [...this.demands, demand]);
  }

  /** The values worth showing for an element, legal or not. */
  candidates(element: PlanElement): readonly Value[] {
    if (element === 'dial') return this.dials;
    return [...(element === 'leader' ? this.sight.own.leaders : []), ...this.cardsFor(element), NONE];
  }

  /** Why no legal plan has these elements, or nothing. */
  refusal(plan: PartialPlan): Refusal | undefined {
    const broken = this.leaderRefusal(plan.leader) ?? this.cardsRefusal(plan);
    if (broken) return broken;
    if (!this.completes(plan, [])) {
      const { weapon = NONE, defense = NONE } = plan;
      return (
        PlanPairBar.check(this.sight, { weapon, defense }) ??
        illegal('battle.leaderless', 'Cards need a leader or a Cheap Hero to play them.')
      );
    }
    const unmet = this.demands.find((_demand, index) => !this.completes(plan, this.demands.slice(0, index + 1)));
    return unmet && illegal(unmet.claim, unmet.message);
  }

  /** @rule battle.leader-required */
  private leaderRefusal(leader: string | undefined): Refusal | undefined {
    if (leader === undefined || this.leaders.includes(leader)) return undefined;
    const { rules, table } = this.sight;
    if (leader !== NONE) {
      return (
        LeaderBar.check(this.sight, leader) ??
        illegal(
          'battle.leader-one-territory',
          `${rules.name(leader)} has fought in ${rules.name(table.fought[leader])} this turn.`,
        )
      );
    }
    return this.leaders.length > 0
      ? illegal('battle.leader-required', 'A leader or Cheap Hero must be played if there is one.')
      : undefined;
  }

  /**
   * @rule battle.card-slots
   * @rule battle.leaderless
   */
  private cardsRefusal({ leader, weapon = NONE, defense = NONE }: PartialPlan): Refusal | undefined {
    if (weapon === NONE && defense === NONE) return undefined;
    if (leader === NONE) return illegal('battle.leaderless', 'Cards need a leader or a Cheap Hero to play them.');
    const barred = this.cardBar(weapon, leader) ?? this.cardBar(defense);
    if (barred) return barred;
    const twice = weapon === defense && !without(playable(this.sight.own), [weapon]).includes(defense);
    return twice ? illegal('battle.card-slots', 'One card cannot fill both slots.') : undefined;
  }

  private cardsFor(slot: Slot): readonly CardId[] {
    return (this.fitting[slot] ??= cardsFor(this.sight, slot));
  }

  private cardBar(card: CardId, wielder?: string): Refusal | undefined {
    return card === NONE ? undefined : PlanCardBar.check(this.sight, { card, front: this.front, wielder });
  }

  private completes(fixed: PartialPlan, demands: readonly Demand[]): boolean {
    const open = (slot: Slot, value?: string): string[] =>
      value === undefined ? [NONE, ...this.cardsFor(slot)] : [value];
    const meets = (plan: PartialPlan): boolean => demands.every((demand) => demand.holds(plan) === true);
    const leaders = fixed.leader === undefined ? (this.leaders.length > 0 ? this.leaders : [NONE]) : [fixed.leader];
    const [weapons, defenses] = [open('weapon', fixed.weapon), open('defense', fixed.defense)];
    for (const leader of leaders) {
      for (const weapon of weapons) {
        for (const defense of defenses) {
          const plan = { leader, weapon, defense, dial: fixed.dial };
          if (PlanPairBar.check(this.sight, plan)) continue;
          if (this.cardsRefusal(plan) || demands.some((demand) => demand.holds(plan) === false)) continue;
          if (meets(plan) || this.dials.some((dial) => meets({ leader, weapon, defense, dial }))) return true;
        }
      }
    }
    return false;
  }
}
