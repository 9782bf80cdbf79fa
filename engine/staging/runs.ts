import { distinct } from '../board/index.ts';
import { REFUSAL_CODES } from '../kernel/index.ts';
import { POSITION_KEYS, seatEntries, type Fixture, type Position, type SeatPosition } from './fixture.ts';
import type { Run } from './playthrough.ts';

function merged(base: Position, changes: Position = {}): Position {
  const position: Position = { ...base, ...changes };
  for (const [seat, spec] of seatEntries<SeatPosition>(changes, POSITION_KEYS))
    position[seat] = { ...(base[seat] as SeatPosition), ...spec };
  return position;
}

/** Every way through a fixture: each branch, in each of its modes. */
export function runsOf(fixture: Fixture): Run[] {
  const shared = fixture.steps.map((_step, index) => ['steps', index]);
  const { branches = [], position, steps, modes } = fixture;
  if (branches.length === 0) return modes.map((mode) => ({ mode, branch: null, position, steps, paths: shared }));
  return branches.flatMap((branch, number) =>
    (branch.modes ?? modes).map((mode) => ({
      mode,
      branch: branch.name,
      position: merged(position, branch.position),
      steps: [...steps, ...branch.steps],
      paths: [...shared, ...branch.steps.map((_step, index) => ['branches', number, 'steps', index])],
    })),
  );
}

/** An empty list expects something (an empty hand); an empty map does not. */
function statesAnything(value: unknown, key = ''): boolean {
  if (Array.isArray(value))
    return value.length > 0 || !['can', 'cannot', 'hears', 'hears-not', 'logged', 'not-logged'].includes(key);
  if (typeof value !== 'object' || value === null) return value !== undefined;
  return Object.entries(value).some(([name, inner]) => statesAnything(inner, name));
}

/** Whether every run of a fixture could fail. */
export function expectsSomething(fixture: Fixture): boolean {
  return runsOf(fixture).every(({ steps }) =>
    steps.some((step) => step.refused !== undefined || statesAnything(step.expect)),
  );
}

/** The claims that a fixture's steps name, apart from those that it says it shows. */
export function citedClaims(fixture: Fixture): string[] {
  const steps = [...fixture.steps, ...(fixture.branches ?? []).flatMap((branch) => branch.steps)];
  const cited = steps.flatMap(({ refused, expect = {} }) => [
    refused,
    expect.question,
    expect['won-by'],
    ...(expect.logged ?? []),
    ...(expect['not-logged'] ?? []),
  ]);
  return distinct(
    cited.filter((id): id is string => typeof id === 'string' && !(REFUSAL_CODES as readonly string[]).includes(id)),
  );
}
