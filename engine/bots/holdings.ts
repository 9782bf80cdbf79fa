// What a seat's cards, forces and faction are worth in the long run.
import {
  cardOf,
  Cards,
  factionOf,
  fieldedStacks,
  isDead,
  reservesOf,
  sum,
  type CardClass,
  type CardId,
} from '../board/index.ts';
import { KARAMA } from '../cards/karama/card.ts';
import { BENE_GESSERIT } from '../factions/bene-gesserit/sheet.ts';
import { faceUp, NO_FIELDS } from '../factions/richese/no-field/token.ts';
import type { Scene, Seat } from '../kernel/index.ts';
import { tokensOf, techOwners } from '../modules/tech-tokens/tokens.ts';
import { strongholdsOf } from '../phases/index.ts';
import { heirOf, mightOfStacks, turnsLeft } from './appraisal.ts';
import type { Mind } from './mind.ts';

/** What cards are worth, in spice: a first weapon or defense, one of another class, and one like a card in hand. */
const ARMS = {
  weapon: 11,
  otherWeapon: 5,
  spareWeapon: 3.5,
  defense: 6,
  otherDefense: 3,
  spareDefense: 2,
};
const SPECIALS = { karama: 4, ghola: 4, hero: 1.5, other: 0.7, worthless: -0.3 };

/** What a seat's prospects are made of, in spice. Its hand and purse are unseen, and are counted with its faction. */
const PROSPECTS = {
  stronghold: 8,
  fielded: 1.9,
  reserve: 1.3,
  leaderPoint: 1.4,
  techToken: 6,
  /** Winning by default, which counts for more as the last turn nears. */
  heir: 100,
};

/** Against Atreides. */
const FACTION_PROSPECTS: Partial<Record<string, number>> = {
  tleilaxu: 10,
  guild: 4,
  choam: 3,
  emperor: -3,
  fremen: -3,
  moritani: -5,
  harkonnen: -9,
  'bene-gesserit': -11,
  richese: -15,
  ixians: -10,
  ecaz: -24,
};

/** How often a faction comes to a battle with a weapon, where that is not about as often as any other. */
const ARMED: Partial<Record<string, number>> = {
  harkonnen: 0.85,
  choam: 0.82,
  ixians: 0.75,
  atreides: 0.75,
  emperor: 0.7,
  richese: 0.52,
  tleilaxu: 0.44,
};

export function chanceOfWeapon(seat: Seat): number {
  return ARMED[seat] ?? 0.59;
}

function specialWorth(mind: Mind, card: CardId, kind: CardClass | undefined): number {
  if (kind === 'cheap-hero') return SPECIALS.hero;
  if (kind === 'worthless')
    return mind.seat === BENE_GESSERIT && mind.rules.advanced ? SPECIALS.karama : SPECIALS.worthless;
  return card === KARAMA ? SPECIALS.karama : card === 'tleilaxu-ghola' ? SPECIALS.ghola : SPECIALS.other;
}

/** What some cards are worth together, in spice. */
export function handWorth(mind: Mind, hand: readonly CardId[]): number {
  const [weapons, defenses]: CardClass[][] = [[], []];
  let worth = 0;
  for (const card of hand) {
    const [kind] = cardOf(mind, card).classes;
    if (kind === 'lasgun' || kind?.endsWith('weapon')) {
      worth += weapons.length === 0 ? ARMS.weapon : weapons.includes(kind) ? ARMS.spareWeapon : ARMS.otherWeapon;
      weapons.push(kind);
    } else if (kind?.endsWith('defense')) {
      worth += defenses.length === 0 ? ARMS.defense : defenses.includes(kind) ? ARMS.spareDefense : ARMS.otherDefense;
      defenses.push(kind);
    } else worth += specialWorth(mind, card, kind);
  }
  return worth;
}

/** What a card would add to the bot's hand or, unseen, what any card would on average. */
export function gainFromCard(mind: Mind, card?: CardId | null): number {
  const { hand } = mind.own;
  const before = handWorth(mind, hand);
  const gain = (added: CardId): number => handWorth(mind, [...hand, added]) - before;
  if (card) return gain(card);
  const deck = mind.rules.all(Cards).filter(({ copies }) => copies > 0);
  return sum(deck.map(({ id, copies }) => copies * gain(id))) / sum(deck.map(({ copies }) => copies));
}

/** The largest No-Field that the one on the board could be. */
export function largestNoField({ table }: Scene): number {
  return Math.max(...NO_FIELDS.filter((token) => token !== faceUp.get(table)));
}

export function techTokensOf(scene: Scene, seat: Seat): number {
  return techOwners.get(scene.table) ? tokensOf(scene, seat).length : 0;
}

/** How well a seat stands to win, from what everybody can see. Only the differences between seats mean anything. */
export function prospectsOf(scene: Scene, seat: Seat): number {
  const living = factionOf(scene, seat).leaders.filter(({ id }) => !isDead(scene, id));
  return (
    (FACTION_PROSPECTS[seat] ?? 0) +
    PROSPECTS.stronghold * strongholdsOf(scene, [seat]).length +
    PROSPECTS.fielded * mightOfStacks(fieldedStacks(scene, seat)) +
    PROSPECTS.reserve * mightOfStacks([{ seat, ...reservesOf(scene, seat) }]) +
    PROSPECTS.leaderPoint * Math.max(0, ...living.map(({ strength }) => strength)) +
    PROSPECTS.techToken * techTokensOf(scene, seat) +
    (heirOf(scene) === seat ? PROSPECTS.heir / (turnsLeft(scene) + 2) : 0)
  );
}
