import type * as z from 'zod';
import {
  CARD_CLASSES,
  Cards,
  engine,
  EventTypes,
  Forms,
  Leaders,
  Names,
  PIECES,
  PLACE_NAMES,
  Rulings,
  Slices,
  type ExtensionPoint,
  type Pack,
} from '../../../engine/internal.ts';
import { fold } from '../spelling.ts';

interface Named {
  id: string;
  name?: string;
}

/** The ids of one kind of thing, each found by any spelling of itself or of its display name. */
export class Lexicon {
  readonly ids: ReadonlySet<string>;
  readonly bySpelling: ReadonlyMap<string, string>;

  constructor(
    readonly kind: string,
    things: readonly Named[],
  ) {
    this.ids = new Set(things.map(({ id }) => id));
    // Ids come last and so win: "Ornithopter" is the card, though a token shows that name too.
    this.bySpelling = new Map([
      ...things.map(({ id, name = id }) => [fold(name), id] as const),
      ...things.map(({ id }) => [fold(id), id] as const),
    ]);
  }

  find(written: string): string | undefined {
    return this.ids.has(written) ? written : this.bySpelling.get(fold(written));
  }
}

export function named(ids: Iterable<string>): Named[] {
  return [...ids].map((id) => ({ id }));
}

const entries = engine.packs
  .flatMap(({ parts, advanced = [] }) => [...parts, ...advanced])
  .flatMap((part) => part.entries);

function all<T>({ name }: Pick<ExtensionPoint<T>, 'name' | 'keyOf'>): T[] {
  return entries.filter(({ point }) => point.name === name).map(({ value }) => value as T);
}

function packs(kind: Pack['kind']): Pack[] {
  return engine.packs.filter((pack) => pack.kind === kind);
}

/** A territory of one sector may be written with it, too. */
const places = [...PLACE_NAMES, ...named(PIECES.map(({ territory, sector }) => `${territory}:${sector}`))];
const things = [...all(Names), ...places];

/** A form yields its fields only during play, so their names and their plain words are listed here. */
const FIELD_NAMES = `aid alliance at card cards collect count cyborgs defense dial dialed-elite dialed-forces direction
  effect elite faction for forces from give join keep leader method next nexus operation opponent order pitch power rate
  second second-forces second-from shown skill spice stake stays support target territory text to token topic topic2
  turn using value value2 via weapon`;
const PLAIN_WORDS = `add aftermath aggressor alliance and assassination atomics bottom cancel card defense dial dials
  direct discard double duke elite extortion first full groups half hidden holds keep kill last later leader leads left
  no none normal not-play now once-around or other play plays range remove reserves right robbery sabotage shown silent
  spice take top traitor unknown weapon yes`;

export const FACTIONS = new Lexicon('faction', packs('faction'));
export const MODULES = new Lexicon('module', packs('module'));
export const CARDS = new Lexicon('card', all(Cards));
export const LEADERS = new Lexicon('leader', all(Leaders));
export const TRAITORS = new Lexicon('Traitor card', [...all(Leaders), { id: 'cheap-hero' }]);
export const PLACES = new Lexicon('place', places);
export const SPICE_CARDS = new Lexicon('Spice card', [...things, { id: 'sandtrout' }]);
export const THINGS = new Lexicon('name', things);
export const ACTIONS = new Lexicon('action', named(all(Forms).map(({ type }) => type)));
export const EVENTS = new Lexicon('event', named(all(EventTypes).map(({ type }) => type)));
export const RULINGS = new Lexicon('ruling', all(Rulings));
export const SLICES = new Lexicon('pack state', all(Slices));
export const FIELDS = new Lexicon('field', [...things, ...named(FIELD_NAMES.split(/\s+/))]);
export const VALUES = new Lexicon('choice', [...things, ...named([...PLAIN_WORDS.split(/\s+/), ...CARD_CLASSES])]);

export const READINGS: ReadonlyMap<string, Lexicon> = new Map(
  all(Rulings).map(({ id, readings }) => [id, new Lexicon(`"${id}" reading`, named(Object.keys(readings)))]),
);
export const SLICE_SCHEMAS = new Map(all(Slices).map(({ id, schema }) => [id, schema]));
export const FRAME_SCHEMAS = new Map(
  all<{ kind: string; schema: z.ZodType }>({ name: 'frames' }).map(({ kind, schema }) => [kind, schema]),
);
