import { defineRegistry, entry, type Part, type Registry, type Scene } from './rules.ts';
import type { Ruleset, Seat } from './state.ts';

/** The books that tables play by. The publisher's readings are the defaults. */
export const PRESETS = ['publisher', 'treachery-online', 'landsraad'] as const;
export type Preset = (typeof PRESETS)[number];
export const PRESET_NAMES: Record<Preset, string> = {
  publisher: 'The publisher',
  'treachery-online': 'treachery.online',
  landsraad: 'Landsraad of Las Vegas',
};

export interface RulingSpec<Reading extends string = string> {
  id: string;
  /** The claim that sets out the dispute. */
  claim: string;
  question: string;
  /** The words of each reading, which its `<Reading>` shows too. `check` reads them here, so write plain strings. */
  readings: Readonly<Record<Reading, string>>;
  default(ruleset: Ruleset): NoInfer<Reading>;
  /** The reading of each preset that differs from the default. */
  presets?: Readonly<Partial<Record<Exclude<Preset, 'publisher'>, NoInfer<Reading>>>>;
  /** How release 0.1.0 played, if not by today's default. A game or link from then goes on that way. */
  formerly?: NoInfer<Reading>;
  /** What a table needs for it to come up, beyond its claim's `needs`: a number of seats, or a faction's absence. */
  table?: { seats?: number; without?: Seat };
}

/** A disputed rule that a game's setup can switch. */
export interface Ruling<Reading extends string> extends RulingSpec<Reading>, Part {
  in(scene: Scene): Reading;
}

export const Rulings: Registry<RulingSpec> = defineRegistry('rulings', (ruling) => ruling.id);

export function defineRuling<Reading extends string>(spec: RulingSpec<Reading>): Ruling<Reading> {
  const { id } = spec;
  return {
    ...spec,
    entries: [entry<RulingSpec>(Rulings, spec)],
    // A game lists every ruling that existed when it began.
    in: ({ rules: { ruleset } }) =>
      (ruleset.rulings[id] as Reading | undefined) ?? spec.formerly ?? spec.default(ruleset),
  };
}
