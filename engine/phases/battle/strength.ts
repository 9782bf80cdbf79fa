import { totalOf, type Group, type TerritoryId } from '../../board/index.ts';
import { defineModifier, type Modifier, type Scene, type Seat } from '../../kernel/index.ts';
import { stacksFighting } from './field.ts';
import type { Front } from './fronts.ts';
import type { Plan } from './plan.ts';

/** What one token adds to a dial, with a spice behind it and without. Spice can back it only if the two differ. */
export interface Worth {
  backed: number;
  unbacked: number;
}

export type Worths = Record<keyof Group, Worth>;

/** One seat's part in one battle. */
export interface Engagement extends Front {
  seat: Seat;
}

export function engagement({ territory, opponent }: Front, seat: Seat): Engagement {
  return { territory, opponent, seat };
}

export interface Army {
  forces: Group;
  worths: Worths;
  /** How many ordinary tokens have the worth of starred ones, in an army that has none. They still die as what they are. */
  promoted: number;
}

export const ForceWorths = defineModifier<Engagement, Worths>('battle', 'ForceWorths').inStages(
  'strength',
  'penalty',
  'support',
);
/** The forces that a seat can dial. Given its own sight, a pack may count what only that seat knows. */
export const ArmyForces: Modifier<{ territory: TerritoryId; seat: Seat }, Group> = defineModifier(
  'battle',
  'ArmyForces',
);
export const PromotedForces: Modifier<Seat, number> = defineModifier('battle', 'PromotedForces');
/** Whose forces a side dials, where an ally fights beside it. */
export const DialedFaction: Modifier<Seat, Seat> = defineModifier('battle', 'DialedFaction');

export function dialedBy(scene: Scene, side: Seat): Seat {
  return DialedFaction.apply(scene, side, side);
}

/**
 * @rule battle.dial
 * @rule battle.support
 */
function plainWorth({ rules }: Scene): Worth {
  return { backed: 1, unbacked: rules.advanced ? 0.5 : 1 };
}

export function doubled({ backed, unbacked }: Worth): Worth {
  return { backed: backed * 2, unbacked: unbacked * 2 };
}

export function armyOf(scene: Scene, { territory, seat: side, opponent }: Engagement): Army {
  const worth = plainWorth(scene);
  const seat = dialedBy(scene, side);
  return {
    forces: ArmyForces.apply(scene, { territory, seat }, totalOf(stacksFighting(scene, territory, seat))),
    promoted: PromotedForces.apply(scene, seat, 0),
    worths: ForceWorths.apply(
      scene,
      { territory, seat, opponent: dialedBy(scene, opponent) },
      { normal: worth, elite: worth },
    ),
  };
}

/** Some tokens, the spice behind them, and the dial that they make. */
export interface Commitment extends Group {
  support: number;
  dial: number;
}

function ways(tokens: number, { backed, unbacked }: Worth): { tokens: number; support: number; dial: number }[] {
  const found = [];
  for (let used = 0; used <= tokens; used++) {
    for (let support = 0; support <= (backed > unbacked ? used : 0); support++) {
      found.push({ tokens: used, support, dial: support * backed + (used - support) * unbacked });
    }
  }
  return found;
}

/**
 * Every way to commit some forces with at most `spice`.
 * @rule battle.dial
 * @rule battle.support
 */
function commitmentsOf(forces: Group, worths: Worths, spice: number): Commitment[] {
  const found: Commitment[] = [];
  const ordinary = ways(forces.normal, worths.normal);
  for (const elite of ways(forces.elite, worths.elite)) {
    for (const normal of ordinary) {
      const support = normal.support + elite.support;
      if (support <= spice)
        found.push({ normal: normal.tokens, elite: elite.tokens, support, dial: normal.dial + elite.dial });
    }
  }
  return found;
}

/**
 * Every way to commit part of an army. Only one with no starred tokens can have any promoted.
 * @rule nexus-emperor.cunning
 */
export function commitments(army: Army, spice: number): Commitment[] {
  return army.forces.elite > 0 ? commitmentsOf(army.forces, army.worths, spice) : promotedCommitments(army, spice);
}

/**
 * Promoted tokens are dialed as starred ones, and counted as ordinary ones.
 * @rule nexus-emperor.cunning
 * @rule q.nexus-emperor-edges.fewer
 */
function promotedCommitments({ forces, worths, promoted }: Army, spice: number): Commitment[] {
  const raised = Math.min(promoted, forces.normal);
  const found = commitmentsOf({ normal: forces.normal - raised, elite: raised }, worths, spice);
  for (const each of found) {
    each.normal += each.elite;
    each.elite = 0;
  }
  return found;
}

/**
 * @rule battle.support-losses
 * @rule ixians.losses
 */
export function lossesFitting(army: Army, { dial, support }: Pick<Plan, 'dial' | 'support'>): Group[] {
  const mixes: Group[] = [];
  for (const made of commitments(army, support)) {
    if (made.dial !== dial || made.support !== support) continue;
    const { normal, elite } = made;
    if (!mixes.some((mix) => mix.normal === normal && mix.elite === elite)) mixes.push({ normal, elite });
  }
  return mixes;
}
