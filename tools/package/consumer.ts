// What a user of the package might write.

const PROGRAM = `import assert from 'node:assert/strict';
import { apply, createGame, load, save, view, type Seat } from 'dune-audit';
import { createBot } from 'dune-audit/bots';
import { runsOf } from 'dune-audit/staging';

const factions: Seat[] = ['atreides', 'harkonnen', 'emperor'];
const started = createGame({ factions, seed: 1 });
assert(started.ok);
let { state } = started;
const bot = createBot('medium', 1);
for (let step = 0; step < 50; step += 1) {
  const seat = factions.find((faction) => bot.act(view(state, faction)));
  assert(seat);
  const action = bot.act(view(state, seat));
  assert(action);
  const applied = apply(state, seat, action);
  assert(applied.ok);
  state = applied.state;
}
assert(load(save(state)).ok);
assert.equal(typeof runsOf, 'function');

export function mistakes(): void {
  // @ts-expect-error A game needs its factions.
  createGame({ seed: 1 });
  // @ts-expect-error There is no such level.
  createBot('unbeatable', 1);
  // @ts-expect-error It takes a fixture.
  runsOf(1);
}
`;

const fixture = (spice: number): string => `title: Charity tops a seat up
claims: [charity.top-up]
modes: [basic]
position: { seats: [atreides, harkonnen, emperor], phase: charity, atreides: { spice: 1 } }
steps:
  - atreides: charity
    expect: { atreides: { spice: ${spice} } }
`;

/** Without skipLibCheck, so that the declarations are checked too. */
const compilerOptions = { strict: true, module: 'NodeNext', target: 'ES2022', types: ['node'] };

export function consumerFiles(typeRoot: string): Record<string, string> {
  return {
    'package.json': JSON.stringify({ private: true, type: 'module' }),
    'tsconfig.json': JSON.stringify({
      compilerOptions: { ...compilerOptions, typeRoots: [typeRoot] },
      files: ['main.ts'],
    }),
    'main.ts': PROGRAM,
    'right.yaml': fixture(2),
    'wrong.yaml': fixture(3),
  };
}
