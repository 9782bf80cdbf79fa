import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { packs } from '../../engine/index.ts';
import { fieldsOf, PACK_CONTROLS, withField } from '../../site/src/sandbox/controls.ts';
import { withForces } from '../../site/src/sandbox/edits.ts';
import { stage } from '../../site/src/sandbox/replay.ts';

const idsOf = (kind) => packs.filter((pack) => pack.kind === kind).map(({ id }) => id);
const DECLARED = PACK_CONTROLS.flatMap(({ slices }) => slices.map(({ slice }) => slice.id));

/** Tables that seat every faction between them, each seat with a traitor, a card and any stand-in on the board. */
function tables() {
  const factions = idsOf('faction');
  return factions.flatMap((_faction, index) => {
    if (index % 3 > 0) return [];
    const seats = [...factions, ...factions].slice(index, index + 3);
    let position = { seats, modules: idsOf('module'), phase: 'shipment' };
    const { traitorDeck, treacheryDeck } = stage(position, 'advanced').staged.hidden;
    for (const [place, seat] of seats.entries())
      position[seat] = { traitors: [traitorDeck[place]], hand: [treacheryDeck[place]] };
    for (const { seat } of PACK_CONTROLS)
      if (seat?.standIn && seats.includes(seat.seat))
        position = withForces(position, [seat.seat, 'forces', 'carthag'], 'elite', 1);
    return position;
  });
}

function valuesOf({ control }) {
  if ('count' in control) return [control.count.min, control.count.max ?? 9];
  return 'list' in control ? control.list.map(([value]) => [value]) : control.choice.map(([value]) => value);
}

test('every option of every control stages a position that starts', { timeout: 180_000 }, () => {
  const reached = new Set();
  const failures = [];
  const tried = new Set();
  for (const table of tables()) {
    // Setting one control can bring another, or give another its first option.
    const explore = (position, state) => {
      const fresh = fieldsOf(position, state).filter(
        (field) => valuesOf(field).length > 0 && !tried.has(`${field.path}`),
      );
      for (const { path } of fresh) tried.add(`${path}`);
      for (const field of fresh) {
        reached.add(field.slicePath.at(-1));
        for (const [index, value] of valuesOf(field).entries()) {
          const next = withField(position, field, value);
          const { staged, opening, failure } = stage(next, 'advanced');
          if (!opening) failures.push(`${field.path.join('.')} = ${JSON.stringify(value)}: ${failure?.message}`);
          else if (index === 0) explore(next, staged);
        }
      }
    };
    explore(table, stage(table, 'advanced').staged);
  }
  expect(failures).toEqual([]);
  expect([...reached].sort()).toEqual(DECLARED.toSorted());
});

test('every slice that an audit stages has a control', () => {
  const audits = join(import.meta.dirname, '../../audits');
  const staged = readdirSync(audits, { recursive: true })
    .filter((file) => /fixtures.*\.yaml$/.test(file))
    .map((file) => readFileSync(join(audits, file), 'utf8'))
    .filter((text) => text.includes('packs:'))
    .map((text) => parse(text))
    .flatMap(({ position, branches = {} }) => [position, ...Object.values(branches).map((branch) => branch?.position)])
    .flatMap((position) => [position, ...Object.values(position ?? {})])
    .flatMap((part) => Object.keys(part?.packs ?? {}));
  expect(staged).toContain('skills');
  expect([...new Set(staged)].filter((id) => !DECLARED.includes(id))).toEqual([]);
});

test('a placed Ambassador leaves the supply, and a No-Field takes its number with it', () => {
  const start = { seats: ['ecaz', 'richese'], phase: 'shipment', packs: { ambassadors: { supply: ['guild'] } } };
  const field = fieldsOf(start, stage(start, 'basic').staged).find(({ control }) => control.at === 'carthag');
  expect(withField(start, field, 'guild').packs).toEqual({ ambassadors: { placed: { carthag: 'guild' } } });
  const masked = withForces(start, ['richese', 'forces', 'carthag'], 'elite', 1);
  expect(masked.richese.packs).toEqual({ 'no-field': 0 });
  expect(withForces(masked, ['richese', 'forces', 'carthag'], 'elite', 0)).toEqual(start);
});
