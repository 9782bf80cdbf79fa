import type { EventData, GameEvent } from './events.ts';
import type { ClaimId } from './refusal.ts';
import { defineRegistry, entry, type Part, type Registry, type Ruled } from './rules.ts';

/** All that words may draw on besides their event's data: what is being played, and nothing of how it stands. */
export interface Wording extends Ruled {
  name: (id: string) => string;
}

export interface EventType {
  type: string;
  /** The rule that it cites; null where each use names its own. */
  claim: string | null;
  /** A sentence. Of a seat's event, what follows the seat's name. */
  words(data: never, wording: Wording): string;
}

export const EventTypes: Registry<EventType> = defineRegistry('event types', ({ type }) => type);

/** An event that has yet to be told. */
export interface Message {
  of: EventType;
  data: EventData;
  claim: string;
}

export interface EventDef<Data, Claim extends string | null> {
  claim: Claim;
  words(data: Data, wording: Wording): string;
}

export function event<Id extends string, Data = void>(
  claim: ClaimId<Id>,
  words: (data: Data, wording: Wording) => string,
): EventDef<NoInfer<Data>, string>;
export function event<Data = void>(
  claim: null,
  words: (data: Data, wording: Wording) => string,
): EventDef<NoInfer<Data>, null>;
export function event(claim: string | null, words: EventType['words']): EventDef<never, string | null> {
  return { claim, words };
}

/** Makes a message of one type. A claim given here is cited in place of the type's own. */
export type EventMaker<Data, Claim> = {
  type: string;
} & (Claim extends string ? (data: Data, claim?: string) => Message : (data: Data, claim: string) => Message);

export type EventSet<Specs> = Part & {
  readonly [Key in keyof Specs]: Specs[Key] extends EventDef<infer Data, infer Claim> ? EventMaker<Data, Claim> : never;
};

/** A pack's events, for it to list. In the set `charity`, the key `claimTaken` has the type `charity:claim-taken`. */
export function defineEvents<Specs extends Record<string, EventDef<never, string | null>>>(
  set: string,
  specs: Specs,
): EventSet<Specs> {
  const types = Object.entries(specs).map(([key, spec]): [string, EventType] => [
    key,
    { type: `${set}:${key.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`, ...spec },
  ]);
  const makers = types.map(([key, of]) => {
    const make = (data: EventData = {}, claim = of.claim as string): Message => ({ of, data, claim });
    return [key, Object.assign(make, { type: of.type })];
  });
  return { ...Object.fromEntries(makers), entries: types.map(([, of]) => entry(EventTypes, of)) };
}

/** Whether an event is of a maker's type, which then gives its data a type too. */
export function isEvent<E extends GameEvent, Data>(
  told: E,
  maker: { type: string } & ((data: Data, claim: string) => Message),
): told is E & { data: Data } {
  return told.type === maker.type;
}
