import { refused, type Result } from './refusal.ts';
import type { Pack, Rules } from './rules.ts';
import { PRESETS, Rulings, type Preset, type RulingSpec } from './rulings.ts';
import type { Ruleset, Seat } from './state.ts';

/** A book, and where one table differs from it. It may name rulings of any faction or module. */
export interface TablePreset {
  name: string;
  base: Preset;
  rulings: Readonly<Record<string, string>>;
}

export const PUBLISHER: TablePreset = { name: '', base: 'publisher', rulings: {} };

export function readingUnder({ base, rulings }: TablePreset, ruling: RulingSpec, ruleset: Ruleset): string {
  return rulings[ruling.id] ?? ((base !== 'publisher' && ruling.presets?.[base]) || ruling.default(ruleset));
}

/** Every ruling of a game, with its reading: the ruleset's own, or else the preset's. */
export function readingsIn(rules: Rules, preset: TablePreset): Record<string, string> {
  const { ruleset } = rules;
  const usual = rules.all(Rulings).map((ruling) => [ruling.id, readingUnder(preset, ruling, ruleset)] as const);
  return { ...Object.fromEntries(usual), ...ruleset.rulings };
}

/** Reads a book's id, or a link that ends as `?name=Ours&preset=landsraad&rulings=id:reading,id:reading`. */
export function readPreset(text = 'publisher'): Result<{ preset: TablePreset }> {
  const query = new URLSearchParams(/\?([^#]*)/.exec(text.trim())?.[1] ?? { preset: text });
  const named = query.get('preset') ?? (query.has('rulings') ? 'publisher' : text);
  const base = PRESETS.find((id) => id === named.trim().toLowerCase().replace(/[. _]/, '-'));
  if (!base) {
    const advice = `choose from ${PRESETS.join(', ')}, or give a table's link`;
    return refused('bad-setup', `There is no preset "${named.slice(0, 60)}"; ${advice}.`);
  }
  const pairs = query.getAll('rulings').flatMap((list) =>
    list
      .split(',')
      .filter(Boolean)
      .map((pair) => pair.split(':')),
  );
  const faulty = pairs.find((pair) => pair.length !== 2);
  if (faulty) return refused('bad-setup', `The link's ruling "${faulty.join(':').slice(0, 60)}" is not id:reading.`);
  const rulings = Object.fromEntries(pairs) as TablePreset['rulings'];
  return { ok: true, preset: { name: query.get('name') ?? '', base, rulings } };
}

interface Installed {
  packs: readonly Pack[];
  rulesFor: (ruleset: Ruleset) => Rules;
}

/** The rulings of every installed pack, in either game. */
export function rulingsOfPacks({ packs, rulesFor }: Installed): Map<string, RulingSpec> {
  const [factions, modules] = ['faction', 'module'].map((wanted) =>
    packs.filter(({ kind }) => kind === wanted).map(({ id }) => id),
  );
  const rulings = [false, true].flatMap((advanced) =>
    rulesFor({ factions: factions as Seat[], modules, advanced, rulings: {} }).all(Rulings),
  );
  return new Map(rulings.map((ruling) => [ruling.id, ruling]));
}

/** As `readPreset`, but refusing a ruling or a reading that no installed pack has. */
export function readKnownPreset(installed: Installed, text?: string): Result<{ preset: TablePreset }> {
  const read = readPreset(text);
  let known: Map<string, RulingSpec> | undefined;
  for (const [id, reading] of Object.entries(read.ok ? read.preset.rulings : {})) {
    const readings = (known ??= rulingsOfPacks(installed)).get(id)?.readings;
    if (readings && Object.hasOwn(readings, reading)) continue;
    const missing = readings ? `reading "${reading.slice(0, 60)}" of "${id}"` : `ruling "${id.slice(0, 60)}"`;
    return refused('bad-setup', `There is no ${missing}. The link may have been cut short.`);
  }
  return read;
}
