// What a pack's events tell a seat about cards that it cannot see. No rule reads any of it.
import type { GameEvent, Message, Ruled, Seat } from '../kernel/index.ts';
import type { CardId, LeaderId } from './zones.ts';

/** One seat's hand or traitors, as remembered. `how` says how a thing was learnt, such as "Shown in battle". */
export interface Holding {
  /** It holds at least these. Cards that are `faceUp` cannot leave unseen. */
  has(cards: readonly string[], how: string, faceUp?: boolean): void;
  /** It holds these and no others. */
  hasOnly(cards: readonly string[], how: string): void;
  /** It holds at least one of these, which `words` describe. */
  hasOneOf(cards: readonly string[], words: string, how: string): void;
  lacks(cards: readonly string[], words: string, how: string): void;
  /** It holds this many in all. */
  numbers(count: number): void;
  gains(card: string, how: string): void;
  /** It has a new card, unseen. A new traitor comes from the deck. */
  draws(): void;
  loses(...cards: string[]): void;
  losesFaceUp(): void;
  /** A card has left, unseen. */
  mayLose(faceUpToo?: boolean): void;
}

/** What one seat remembers, as it hears one more event. */
export interface Memory extends Ruled {
  me: Seat;
  /** Of a private event for two, the seat that is not its subject. */
  readonly other: Seat;
  hand(seat: Seat): Holding;
  traitors(seat: Seat): Holding;
  /** These Traitor cards are with no other seat: until one draws, or `forGood`. */
  unheld(leaders: readonly LeaderId[], how: string, forGood?: boolean): void;
  passes(from: Seat, to: Seat, card: CardId, how: string): void;
  /** A card changes hands face down. It tells the two seats nothing, since a private event names the card to them. */
  passesUnseen(from: Seat, to: Seat): void;
  /** The cards that a lot from the row may be; empty if the row was not seen. */
  row: readonly CardId[];
  /** Null while the lot is an unseen card of the row. */
  readonly lot: { card?: CardId } | null;
  seesLot(card: CardId, how: string): void;
  /** The next lot comes face down from this seat's hand. */
  lotFrom(seat: Seat): void;
  /** The lot goes to a hand, or to none. */
  lotTo(seat: Seat | null): void;
  /** The lot returns to the hand that it came from. */
  lotBack(): void;
  /** Keeps the event's words, or these, as something that was so at the time. */
  note(text?: string): void;
  /** The events of one type so far, oldest first. */
  heard(type: string): readonly GameEvent[];
}

/** `by` is the event's subject. */
export type Clue<Data = never> = (memory: Memory, data: Data, by: Seat) => void;

/** By the type of the event. A private event that discloses a secret and has no clue is kept in its own words. */
export type Clues = Readonly<Record<string, Clue>>;

type CluesOf<Events> = {
  [Key in keyof Events]?: Events[Key] extends (data: infer Data, claim: string) => Message ? Clue<Data> : never;
};

/** Clues for a set of events. It takes the set's type and name, so that a page can load clues without their packs. */
export function cluesOf<Events>(set: string, clues: CluesOf<Events>): Clues {
  const typeOf = (key: string): string => `${set}:${key.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;
  return Object.fromEntries(Object.entries(clues).map(([key, clue]) => [typeOf(key), clue as Clue]));
}

/** For an event that adds nothing to what the hearer's view or a neighbouring event says. */
export const nothingNew: Clue<unknown> = () => undefined;
export const noted: Clue<unknown> = (memory) => memory.note();
export const drewCard: Clue<unknown> = (memory, _data, by) => memory.hand(by).draws();
export const drewTraitor: Clue<unknown> = (memory, _data, by) => memory.traitors(by).draws();
export const lostCard: Clue<{ card: CardId }> = (memory, { card }, by) => memory.hand(by).loses(card);
export const lostCards: Clue<{ cards: readonly CardId[] }> = (memory, { cards }, by) => memory.hand(by).loses(...cards);

export function showedCard(how: string): Clue<{ card: CardId }> {
  return (memory, { card }, by) => memory.hand(by).has([card], how);
}
