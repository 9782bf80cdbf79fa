import {
  defineComponents,
  defineRegistry,
  Names,
  type Components,
  type Part,
  type Registry,
  type Ruled,
  type Scene,
  type Seat,
} from '../kernel/index.ts';
import { inWords } from './lists.ts';
import type { PieceId } from './map.ts';
import type { CardId, LeaderId } from './zones.ts';

export const FORCES_PER_FACTION = 20;

export interface LeaderSheet {
  id: LeaderId;
  name: string;
  faction: Seat;
  strength: number;
  /** A disc outside the faction's five: it has no Traitor card, and lives aside rather than behind a shield. */
  aside?: boolean;
}

export interface FactionSheet {
  id: Seat;
  name: string;
  spice: number;
  /** The forces that start in fixed places; the rest start in reserves. */
  forces: Readonly<Record<PieceId, number>>;
  freeRevivals: number;
  /** Its starred tokens, which differ from the rest only in the Advanced game. */
  elite?: { name: string; count: number };
  leaders: readonly LeaderSheet[];
}

/** What the Voice and Truthtrance call a card. */
export const CARD_CLASSES = [
  'projectile-weapon',
  'poison-weapon',
  'lasgun',
  'projectile-defense',
  'poison-defense',
  'worthless',
  'cheap-hero',
] as const;
/** A special weapon is of no class that can be asked for: it has to be named. */
export type CardClass = (typeof CARD_CLASSES)[number] | 'special-weapon';

export type Slot = 'leader' | 'weapon' | 'defense';

export interface CardSheet {
  id: CardId;
  name: string;
  copies: number;
  /** What it does, in a line. */
  summary: string;
  /** The claim that says so in full. */
  claim: string;
  classes: readonly CardClass[];
  /** Where it can go in a battle plan. */
  slots: readonly Slot[];
  /** A slot in which it is of other classes than its own. */
  secondRole?: { slot: Slot; classes: readonly CardClass[] };
  /** The Voice and Truthtrance may ask for it in a plan by name. */
  nameable?: boolean;
  /** Discarded after a battle, even by its winner. */
  singleUse?: boolean;
}

export const Factions: Registry<FactionSheet> = defineRegistry('factions', ({ id }) => id);
export const Leaders: Registry<LeaderSheet> = defineRegistry('leaders', ({ id }) => id);
export const Cards: Registry<CardSheet> = defineRegistry('cards', ({ id }) => id);
/** Further copies, one for each entry, of cards that another pack defines. */
export const ExtraCopies: Registry<CardId> = defineRegistry('extra-copies');

export const leaderDiscs: Components<LeaderId> = defineComponents('leader', (rules) =>
  rules.all(Leaders).map(({ id }) => id),
);

export function defineLeader(sheet: LeaderSheet): Part {
  return { entries: [...Leaders.add(sheet).entries, ...Names.add(sheet).entries] };
}

type FactionSpec = Omit<FactionSheet, 'leaders'> & {
  leaders: Readonly<Record<LeaderId, readonly [name: string, strength: number]>>;
};

export function defineFaction(spec: FactionSpec): Part {
  const leaders = Object.entries(spec.leaders).map(([id, [name, strength]]) => ({
    id,
    name,
    strength,
    faction: spec.id,
  }));
  const sheet: FactionSheet = { ...spec, leaders };
  return {
    entries: [Factions.add(sheet), Names.add(sheet), ...leaders.map(defineLeader)].flatMap((part) => part.entries),
  };
}

/** Sheets with the same keys in the same order are read faster. */
function uniform({
  id,
  name,
  copies,
  summary,
  claim,
  classes,
  slots,
  secondRole,
  nameable,
  singleUse,
}: CardSheet): CardSheet {
  return { id, name, copies, summary, claim, classes, slots, secondRole, nameable, singleUse };
}

export function defineCards(...cards: CardSheet[]): Part {
  const sheets = cards.map(uniform);
  return { entries: [...Cards.add(...sheets).entries, ...Names.add(...sheets).entries] };
}

export function factionOf({ rules }: Ruled, seat: Seat): FactionSheet {
  const sheet = rules.get(Factions, seat);
  const lacking = rules.ruleset.lacks?.[leaderDiscs.kind];
  return lacking ? { ...sheet, leaders: sheet.leaders.filter(({ id }) => !lacking.includes(id)) } : sheet;
}

/**
 * @rule moritani.leaders
 * @rule e1.leaders
 * @rule e2.leaders
 */
export function leaderOf({ rules }: Scene, leader: LeaderId): LeaderSheet {
  return rules.get(Leaders, leader);
}

export function cardOf({ rules }: Scene, card: CardId): CardSheet {
  return rules.get(Cards, card);
}

/** The display names of some ids, as a phrase. */
export function namesOf({ rules }: Ruled, ids: readonly string[]): string {
  return inWords(ids.map((id) => rules.name(id)));
}

export function isWeaponOrDefense(scene: Scene, card: CardId): boolean {
  return cardOf(scene, card).classes.some((kind) => kind !== 'worthless' && kind !== 'cheap-hero');
}
