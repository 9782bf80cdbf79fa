import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { h } from 'preact';
import { render } from 'preact-render-to-string';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import * as z from 'zod';
import { engine, packs } from '../../engine/index.ts';
import { Slices } from '../../engine/kernel/index.ts';
import { fixtureSchema, runsOf } from '../../engine/staging/index.ts';
import { bare, withForces, withPlainPlaces } from '../../site/src/sandbox/edits.ts';
import { fieldsOf } from '../../site/src/sandbox/fields/index.ts';
import { stage } from '../../site/src/sandbox/replay.ts';
import { Stage } from '../../site/src/sandbox/stage/Stage.tsx';

const idsOf = (kind) => packs.filter((pack) => pack.kind === kind).map(({ id }) => id);
const FACTIONS = idsOf('faction');
const nameOf = ({ path }) => path.join('.');
const positionSchema = fixtureSchema.shape.position;

/** What a schema allows and no control writes, by the start of its path. */
const WITHOUT_A_CONTROL = {
  'The top of the page has them, and the browser tests press them': ['seats', 'modules', 'phase'],
  'Off the board, an advisor is an ordinary force': ['SEAT.tanks.advisors', 'SEAT.reserves.advisors'],
  'Staging works it out from the rest': [
    'packs.discovery-sites',
    'packs.duke-unseen',
    'packs.nexus-holders',
    'packs.terror-signs.stacks',
  ],
  'It belongs to an auction, a battle or a choice under way, and a position starts as a phase opens': [
    'packs.auction-peek',
    'packs.audit-trail',
    'packs.choam-pledge',
    'packs.deployments',
    'packs.full-plan',
    'packs.latest-discards',
    'packs.mentat-sight',
    'packs.occupier-peek',
    'packs.pool-seen',
    'packs.prescience',
    'packs.rihani-draw',
    'packs.skills-drawn',
  ],
  'Only a real game can give its dice; a tick drops them': ['random'],
  'A promise is made by playing Truthtrance': ['packs.vows'],
};

/** Tables that seat every faction between them, each seat with a traitor and a card. */
function tables() {
  return FACTIONS.flatMap((_faction, index) => {
    if (index % 3 > 0) return [];
    const seats = [...FACTIONS, ...FACTIONS].slice(index, index + 3);
    const position = { seats, modules: idsOf('module'), phase: 'shipment' };
    const { traitorDeck, treacheryDeck } = stage(position, 'advanced').staged.hidden;
    for (const [place, seat] of seats.entries())
      position[seat] = { traitors: [traitorDeck[place]], hand: [treacheryDeck[place]] };
    return position;
  });
}

function fieldsIn(position, mode, staged = stage(position, mode).staged) {
  return fieldsOf(position, staged ?? stage(bare(position), mode).staged);
}

function valuesOf({ control, value }) {
  if ('count' in control) return [control.count.max ?? 1, control.count.min];
  if ('tick' in control) return [!value, value];
  if ('text' in control) return ['?rulings=bribes:barred', undefined];
  if ('list' in control) return [...control.list.map(([id]) => [id]), []];
  return [...control.choice.map(([id]) => `${id}`), ...(control.none ? [undefined] : [])];
}

/** The paths to a schema's plain values. `*` stands for any key of a map, and any item of a list. */
function pathsAllowed(schema, path = []) {
  const { anyOf, properties, items, additionalProperties: rest } = schema;
  if (anyOf) return anyOf.flatMap((each) => pathsAllowed(each, path));
  if (properties) return Object.entries(properties).flatMap(([key, each]) => pathsAllowed(each, [...path, key]));
  if (items ?? rest) return pathsAllowed(items ?? rest, [...path, '*']);
  return schema.type === 'null' ? [] : [path];
}

/** The paths to a position's plain values. A seat's slices are named like the table's. */
function pathsStated(value, path = []) {
  if (typeof value === 'object' && value !== null)
    return Object.entries(value).flatMap(([key, each]) => pathsStated(each, [...path, key]));
  if (!FACTIONS.includes(path[0])) return [path];
  return [path[1] === 'packs' ? path.slice(1) : ['SEAT', ...path.slice(1)]];
}

/** Sets each control in turn to its values, and goes on to any control that this brings or gives its first option. */
function explore(visit) {
  const tried = new Set();
  const from = (position, staged) => {
    const fields = fieldsIn(position, 'advanced', staged);
    // The counts of one place stand for those of all, and one ruling or effect for the rest.
    const isRepeat = ({ path, control }) =>
      'count' in control ? control.at && control.at !== 'carthag' : path[0] === 'rulings' && path[1] !== 'bribes';
    const isLater = ({ path }) => path[0] === 'effects' && path[1] !== '0';
    const isNew = (field) => !tried.has(nameOf(field)) && (field.control.list ?? field.control.choice)?.length !== 0;
    const fresh = fields.filter((field) => !isRepeat(field) && !isLater(field) && isNew(field));
    for (const field of fresh) tried.add(nameOf(field));
    for (const field of fresh) {
      const all = valuesOf(field);
      const values = field.path.includes('packs') ? all : [...new Set([all[0], all[1], all.at(-1)])];
      for (const [index, value] of values.entries()) {
        const next = field.write(position, value);
        const played = stage(next, 'advanced');
        visit(field, value, next, played);
        if (index === 0 && played.opening) from(next, played.staged);
      }
    }
  };
  for (const table of tables()) from(table);
}

test(
  'each control reads what it wrote, and between them they write all that the schemas allow',
  { timeout: 180_000 },
  () => {
    const faults = [];
    const written = new Set();
    const slices = new Map();
    explore((field, value, next, { staged, opening, failure }) => {
      const fault = (what) => faults.push(`${nameOf(field)} = ${JSON.stringify(value)}: ${what}`);
      if (!positionSchema.safeParse(next).success) fault('no link could hold it');
      // A card or leader that the table has elsewhere is rightly refused.
      if (!opening && !/is left to place/.test(failure.message)) fault(failure.message);
      if (!opening) return;
      const read = fieldsIn(next, 'advanced', staged).find((each) => nameOf(each) === nameOf(field))?.value;
      if (!isDeepStrictEqual(read, value)) fault(`reads ${JSON.stringify(read)}`);
      for (const path of pathsStated(next)) written.add(path.join(' '));
      for (const slice of engine.rulesFor(staged.ruleset).all(Slices)) slices.set(slice.id, slice.schema);
    });
    expect(faults).toEqual([]);

    const json = (schema) => z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' });
    const allowed = [
      ...pathsAllowed(json(positionSchema)),
      ...pathsAllowed(json(positionSchema).additionalProperties, ['SEAT']),
    ].filter((path) => !path.includes('packs'));
    for (const [id, schema] of slices) allowed.push(...pathsAllowed(json(schema), ['packs', id]));
    // Ordinary forces alone are written as a bare number.
    const spellings = (path) => (path.at(-1) === 'normal' ? [path, path.slice(0, -1)] : [path]);
    const isWritten = (path) =>
      spellings(path).some((each) => {
        const pattern = new RegExp(`^${each.join(' ').replaceAll('*', '\\S+')}$`);
        return [...written].some((stated) => pattern.test(stated));
      });
    const excused = Object.values(WITHOUT_A_CONTROL).flat();
    const excuseOf = (name) => excused.find((start) => `${name}.`.startsWith(`${start}.`)) ?? name;
    const missing = allowed.filter((path) => !isWritten(path) || ['seats', 'modules', 'phase'].includes(path[0]));
    expect([...new Set(missing.map((path) => excuseOf(path.join('.'))))].sort()).toEqual(excused.toSorted());
  },
);

/** The audits' positions that are the first to state some path, or some value of a slice. */
function auditPositions() {
  const audits = join(import.meta.dirname, '../../audits');
  const seen = new Set();
  const statements = ({ position }) => [
    ...pathsStated(position).map((path) => `${position.phase === 'setup'} ${path.filter((key) => !/^\d+$/.test(key))}`),
    ...[position, ...position.seats.map((seat) => position[seat])].flatMap((part) =>
      Object.entries(part?.packs ?? {}).map((entry) => JSON.stringify(entry)),
    ),
  ];
  return readdirSync(audits, { recursive: true })
    .filter((file) => /fixtures.*\.yaml$/.test(file))
    .sort()
    .flatMap((file) =>
      runsOf(fixtureSchema.parse(parse(readFileSync(join(audits, file), 'utf8')))).map((run) => ({ ...run, file })),
    )
    .filter((run) => {
      const fresh = statements(run).filter((each) => !seen.has(each));
      for (const each of fresh) seen.add(each);
      return fresh.length > 0;
    });
}

/** What a person could enter of a value: nothing that the control does not offer. */
function entered({ control }, value) {
  const offers = (id) => (control.list ?? control.choice).some(([option]) => `${option}` === id);
  if ('count' in control) return Math.min(Math.max(value, control.count.min), control.count.max ?? value);
  if ('list' in control) return value.filter(offers).slice(0, control.most);
  return 'choice' in control && !offers(value) ? undefined : value;
}

/** Starts from the seats, modules and phase, and copies what each control shows of the position. */
function rebuilt(position, mode, staged) {
  const shown = new Map(fieldsIn(position, mode, staged).map((field) => [nameOf(field), field.value]));
  let built = { ...bare(position), phase: position.phase };
  for (let round = 0; round < 40; round++) {
    const due = fieldsIn(built, mode)
      .filter((field) => shown.has(nameOf(field)))
      .map((field) => [field, entered(field, shown.get(nameOf(field)))])
      .filter(([field, value]) => !isDeepStrictEqual(field.value, value));
    if (due.length === 0) break;
    // A pack's control, or a ruling's, is made for the position as it stands, so they come last and one by one.
    const plain = due.filter(([{ path }]) => !path.includes('packs') && path[0] !== 'rulings');
    for (const [field, value] of plain.length > 0 ? plain : due.slice(0, 1)) built = field.write(built, value);
  }
  return built;
}

/** A state, apart from the order in which the pieces on the board were written down. */
function essence(state) {
  if (!state) return null;
  const sorted = (list = []) => list.map((each) => JSON.stringify(each)).sort();
  const { forces, spice, packs } = state.table;
  const slices = { ...packs, 'discovery-sites': sorted(packs['discovery-sites']) };
  return { ...state, table: { ...state.table, forces: sorted(forces), spice: sorted(spice), packs: slices } };
}

test('the positions of the audits can be built by the controls alone', { timeout: 300_000 }, () => {
  const runs = auditPositions();
  const different = runs.flatMap(({ file, mode, position }) => {
    const { staged } = stage(position, mode);
    const built = stage(rebuilt(withPlainPlaces(position), mode, staged), mode);
    return isDeepStrictEqual(essence(built.staged), essence(staged)) ? [] : `${file}, ${mode}`;
  });
  expect(runs.length).toBeGreaterThan(100);
  expect(different).toEqual([]);
});

test('the page draws every control, and those of the selected place', () => {
  for (const position of [...tables(), { ...bare(tables()[0]), phase: 'setup' }]) {
    const { staged } = stage(position, 'advanced');
    const html = render(h(Stage, { staging: { position, mode: 'advanced' }, staged, onChange() {} }));
    const due = fieldsOf(position, staged).filter(
      ({ title, control }) => title || (control.at ?? 'arrakeen') === 'arrakeen',
    );
    expect(due.length).toBeGreaterThan(20);
    expect(due.map(nameOf).filter((name) => !html.includes(`data-control="${name}"`))).toEqual([]);
  }
});

test('a placed Ambassador leaves the supply, and a No-Field takes its number with it', () => {
  const start = { seats: ['ecaz', 'richese'], phase: 'shipment', packs: { ambassadors: { supply: ['guild'] } } };
  const set = (position, name, value) =>
    fieldsIn(position, 'basic')
      .find((field) => nameOf(field) === name)
      .write(position, value);
  expect(set(start, 'packs.ambassadors.placed.carthag', 'guild').packs).toEqual({
    ambassadors: { placed: { carthag: 'guild' } },
  });
  const masked = set(set(start, 'richese.stand-in', 'carthag'), 'richese.packs.no-field', '5');
  expect(set(masked, 'richese.stand-in', 'arrakeen').richese).toEqual({
    forces: { arrakeen: { elite: 1 } },
    packs: { 'no-field': 5 },
  });
  expect(withForces(masked, ['richese', 'forces', 'carthag'], 'elite', 0)).toEqual(start);
});
