// This folder shares no worker, so no other test meets the faction that it installs.
import { h } from 'preact';
import { render } from 'preact-render-to-string';
import { describe, expect, test } from 'vitest';
import { createGame, engine, load, save, view } from '../../engine/index.ts';
import { fixtureSchema, play, runsOf } from '../../engine/staging/index.ts';
import { GameTable } from '../../site/src/table/GameTable.tsx';
import { Inspector } from '../../site/src/table/inspect/Inspector.tsx';
import { playMatch } from '../../tools/simulate/game.ts';
import { smugglersPack } from './smugglers/pack.ts';

engine.install(smugglersPack);

const idsOf = (kind) => engine.packs.filter((pack) => pack.kind === kind).map(({ id }) => id);
const MODULES = idsOf('module');
const OTHERS = idsOf('faction').filter((id) => id !== 'smugglers');

describe('a thirteenth faction', () => {
  const { state } = createGame({
    factions: ['smugglers', 'guild', 'emperor'],
    advanced: true,
    modules: MODULES,
    seed: 1,
  });

  test('sits at the table in its colours, with its marker', () => {
    const html = render(h(GameTable, { view: view(state, 'smugglers'), events: [], fresh: 0, send() {} }));
    expect(html).toContain('data-inspect="faction:smugglers"');
    expect(html).toContain('--faction:#0b6e75');
    expect(html).toContain('False ledger');
  });

  test('shows its sheet', () => {
    const scene = { rules: engine.rulesFor(state.ruleset), table: state.table };
    const html = render(h(Inspector, { scene, subject: { kind: 'faction', id: 'smugglers' }, secrets: {} }));
    for (const line of [
      'Skims a little from every handout.',
      '7 spice.',
      '4 forces in Habbanya Sietch, and 16 in reserves.',
      '2 free revivals in each turn.',
      'The Captain 5, The Pilot 4, The Fence 3, The Lookout 2 and The Cook 1.',
      'They take 1 more spice with CHOAM Charity.',
    ])
      expect(html).toContain(line);
  });

  test('is saved and loaded', () => {
    expect(load(save(state))).toEqual({ ok: true, state });
  });

  test.each([[[]], [['homeworlds']]])('is staged with the modules %j, and its rule holds', (modules) => {
    const fixture = fixtureSchema.parse({
      title: 'The Smugglers skim',
      claims: ['charity.top-up'],
      position: {
        seats: ['smugglers', 'emperor'],
        modules,
        phase: 'charity',
        smugglers: { spice: 0, forces: { carthag: 3 } },
      },
      steps: [{ smugglers: 'charity', expect: { smugglers: { spice: 3, reserves: 17 } } }],
    });
    expect(runsOf(fixture).map((run) => play(run).failure?.message)).toEqual([undefined, undefined]);
  });

  const tables = [
    ...MODULES.map((id, index) => [id, [id], [OTHERS[index], OTHERS.at(-1 - (index % 2))]]),
    ...[0, 4, 8].map((from) => ['every module', MODULES, OTHERS.slice(from, from + 4)]),
  ];

  test.each(tables)('plays a bot game to its end with %s (table %#)', (name, modules, others) => {
    const factions = ['smugglers', ...others];
    const { outcome, fault } = playMatch({
      number: 1,
      seed: name,
      ruleset: { factions, advanced: true, modules, rulings: {} },
      players: Object.fromEntries(factions.map((seat) => [seat, 'medium'])),
      lenses: false,
    });
    expect(fault?.message).toBeUndefined();
    expect(outcome).not.toBeNull();
  });
});
