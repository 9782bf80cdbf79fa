import * as z from 'zod';
import { engine, Frames, Game, packs, REFUSAL_CODES, Slices } from '../../engine/internal.ts';
import type { ExtensionPoint, Pack } from '../../engine/internal.ts';
import { alternatives, fixtureSchema, viewSchema } from '../../engine/staging/index.ts';
import * as lexicons from '../catalog/names/lexicon.ts';
import { code, table } from './markdown.ts';
import { blank, describe, pathsIn } from './shapes.ts';

type Schema = z.core.$ZodType;

const codes = (ids: Iterable<string>): string => [...ids].map(code).join(', ');

/** What the packs put in one place, each with the packs that do. */
function declared<T>(wanted: ExtensionPoint<T>): [T, string][] {
  const found = new Map<T, Set<Pack>>();
  for (const pack of packs)
    for (const { point, value } of [...pack.parts, ...(pack.advanced ?? [])].flatMap(({ entries }) => entries))
      if (point.name === wanted.name) found.set(value as T, (found.get(value as T) ?? new Set()).add(pack));
  return [...found].map(([value, all]) => [
    value,
    [...all].some(({ kind }) => kind === 'core') ? 'Every game' : [...all].map(({ name }) => name).join(', '),
  ]);
}

function shapeOf(schema: Schema): z.core.$ZodObjectDef {
  const [def] = alternatives(schema);
  return def.type === 'array' ? shapeOf(def.element) : (def as z.core.$ZodObjectDef);
}

function keyTables(): string[] {
  const [position, step] = [shapeOf(fixtureSchema.shape.position), shapeOf(fixtureSchema.shape.steps)];
  const expect = shapeOf(step.shape.expect);
  const parts = {
    'A fixture': shapeOf(fixtureSchema),
    'A branch': shapeOf(fixtureSchema.shape.branches),
    'A position': position,
    'A seat in a position': shapeOf(position.catchall as Schema),
    'A step': step,
    'An expectation': expect,
    'A seat in an expectation': shapeOf(expect.catchall as Schema),
  };
  const apart = ['position', 'steps', 'branches', 'expect'];
  return Object.entries(parts).flatMap(([title, { shape }]) => {
    const rows = Object.entries(shape).map(([key, schema]) => [
      code(key),
      describe(schema, !apart.includes(key)),
      z.globalRegistry.get(schema)?.description ?? '',
    ]);
    return [`### ${title}`, table(['Key', 'Value', 'Meaning'], rows)];
  });
}

function idTables(): string[] {
  const { FACTIONS, MODULES, CARDS, LEADERS, PLACES, THINGS, READINGS } = lexicons;
  const known = [FACTIONS, MODULES, CARDS, LEADERS, PLACES];
  const others = [...THINGS.ids].filter((id) => !known.some(({ ids }) => ids.has(id)));
  const ids = Object.entries({
    Factions: FACTIONS.ids,
    Modules: MODULES.ids,
    'Treachery cards': CARDS.ids,
    Leaders: LEADERS.ids,
    Places: PLACES.ids,
    'Other cards and tokens': others,
    'Refusal codes': REFUSAL_CODES,
  }).flatMap(([title, all]) => [`### ${title}`, codes([...all].sort())]);
  const rulings = [...READINGS].map(([id, readings]) => [code(id), codes(readings.ids)]);
  return [...ids, '### Rulings', table(['Ruling', 'Readings'], rulings.sort())];
}

function sliceRows(): string[][] {
  return declared(Slices).map(([{ id, zone, schema }, owners]) => {
    const seats = typeof zone === 'object' && (zone.seats === 'all' ? 'any seat' : codes(zone.seats));
    const where = seats ? `${code('own.packs')} of ${seats}` : zone === 'table' ? code('table.packs') : 'Nobody';
    return [code(id), owners, where, describe(schema)];
  });
}

function sampleGame(): Game {
  const created = engine.createGame({ factions: ['emperor', 'guild'], seed: 0 });
  if (!created.ok) throw new Error(created.refusal.message);
  return new Game(engine.rulesFor(created.state.ruleset), created.state);
}

/** A frame is shown blank data to learn its fields. One that it passes on unchanged has the schema of that data. */
function frameRows(game: Game): string[][] {
  return declared(Frames).flatMap(([{ kind, schema, show }, owners]) => {
    if (!show) return [];
    const data = blank(schema) as Record<string, unknown>;
    return Object.entries(show(game, data as never, null) as object).flatMap(([key, value]) => {
      const path = `frames.${kind}.${key}`;
      const paths =
        key in data && value === data[key] ? pathsIn(shapeOf(schema).shape[key], path) : [[path, 'see above']];
      return paths.map(([at, words]) => [code(at), words, owners]);
    });
  });
}

function viewRows({ rules }: Game): string[][] {
  return Object.entries(shapeOf(viewSchema(rules, 'emperor')).shape)
    .flatMap(([key, schema]) => pathsIn(schema, key))
    .filter(([path]) => !/^(frames|(table|own)\.packs)\b/.test(path))
    .map(([path, words]) => [code(path), words]);
}

export function fixtureTables(): string {
  const game = sampleGame();
  return [
    '## Keys',
    ...keyTables(),
    '## Ids',
    ...idTables(),
    '## Pack state',
    table(['Id', 'Pack', 'Seen in', 'Value'], sliceRows().sort()),
    '## Paths in a view',
    table(['Path', 'Value'], viewRows(game)),
    '### While a frame is open',
    table(['Path', 'Value', 'Pack'], frameRows(game)),
  ].join('\n\n');
}
