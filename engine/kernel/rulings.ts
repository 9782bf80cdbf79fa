import { defineRegistry, entry, type Part, type Registry, type Scene } from './rules.ts';
import type { Ruleset } from './state.ts';

export interface RulingSpec<Reading extends string = string> {
  id: string;
  /** The claim that sets out the dispute. */
  claim: string;
  question: string;
  /** The words of each reading, which its `<Reading>` shows too. `check` reads them here, so write plain strings. */
  readings: Readonly<Record<Reading, string>>;
  default(ruleset: Ruleset): NoInfer<Reading>;
}

/** A disputed rule that a game's setup can switch. */
export interface Ruling<Reading extends string> extends RulingSpec<Reading>, Part {
  in(scene: Scene): Reading;
}

export const Rulings: Registry<RulingSpec> = defineRegistry('rulings', (ruling) => ruling.id);

export function defineRuling<Reading extends string>(spec: RulingSpec<Reading>): Ruling<Reading> {
  return {
    ...spec,
    entries: [entry<RulingSpec>(Rulings, spec)],
    in: ({ rules: { ruleset } }) => (ruleset.rulings[spec.id] as Reading | undefined) ?? spec.default(ruleset),
  };
}
