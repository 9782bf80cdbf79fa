// Readings that come from a link or an older store. A page that plays one position does not load this.
import { engine } from './index.ts';
import { Rulings, type Result, type Rules, type Ruleset, type RulingSpec, type TablePreset } from './kernel/index.ts';
import { readKnownPreset, rulingsOfPacks } from './kernel/presets.ts';

export function everyRuling(): Map<string, RulingSpec> {
  return rulingsOfPacks(engine);
}

/** Reads a preset as `createGame` does, before there is a game. */
export function readWholePreset(text?: string): Result<{ preset: TablePreset }> {
  return readKnownPreset(engine, text);
}

/** The end of its link, from the question mark. */
export function presetQuery({ name, base, rulings }: TablePreset): string {
  const pairs = Object.entries(rulings).map((pair) => pair.join(':'));
  const parts = [
    name.trim() && `name=${encodeURIComponent(name.trim())}`,
    `preset=${base}`,
    pairs.length > 0 && `rulings=${pairs.sort().join()}`,
  ];
  return `?${parts.filter(Boolean).join('&')}`;
}

/** A ruleset that was stored before some rulings existed, with the readings that were played then. */
export function withFormerReadings(rules: Rules): Ruleset {
  const former = rules.all(Rulings).flatMap(({ id, formerly }) => (formerly ? [[id, formerly] as const] : []));
  return { ...rules.ruleset, rulings: { ...Object.fromEntries(former), ...rules.ruleset.rulings } };
}
