import { cpSync, existsSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { engine } from '../../engine/index.ts';
import { PACKAGE_ROOT } from '../../tools/files.ts';
import { LONG_RUN } from '../../tools/long-run.ts';
import { playFile } from '../../tools/playback/play-file.ts';
import { planOf } from '../../tools/simulate/choices.ts';
import { botsFor, PHASE_LIMIT, playMatch } from '../../tools/simulate/game.ts';
import { matchOf } from '../../tools/simulate/plan.ts';
import { writeRecording } from '../../tools/simulate/recording.ts';
import { Tally, wilson } from '../../tools/simulate/tally.ts';
import { progressOf } from '../../tools/simulate/text.ts';
import { makeProject } from './project.ts';

const { root, call } = makeProject({});
afterEach(() => vi.restoreAllMocks());

async function simulate(args) {
  const { status, stdout, stderr } = await call('simulate', '--json', '--out', 'faults', ...args.split(' '));
  return { status, stderr, ...JSON.parse(stdout) };
}

const matchWith = (choices, number = 1) => matchOf(planOf({ games: 1, seed: 'test', ...choices }), number);

describe('a mixed plan', () => {
  const rulesets = Array.from(
    { length: 60 },
    (_, index) => matchWith({ mixed: true, mode: 'both' }, index + 1).ruleset,
  );

  test('has each module in some games and not in others, and only games that may be started', () => {
    for (const { id } of engine.packs.filter(({ kind }) => kind === 'module'))
      expect(new Set(rulesets.map(({ modules }) => modules.includes(id))).size, id).toBe(2);
    expect(rulesets.filter((ruleset) => !engine.check(ruleset).ok)).toEqual([]);
  });

  test('draws the readings of a ruling, unless one is named', () => {
    const readings = (all) => new Set(all.map(({ rulings }) => rulings['karama-purchase']));
    const [named] = readings(rulesets);
    const fixed = rulesets.map(
      (_, index) => matchWith({ mixed: true, rulings: [`karama-purchase=${named}`] }, index + 1).ruleset,
    );
    expect(readings(rulesets).size).toBeGreaterThan(1);
    expect([...readings(fixed)]).toEqual([named]);
  });

  test('refuses a module that none of its games could have, citing the rule', () => {
    expect(() => matchWith({ modules: ['stronghold-cards'] })).toThrow('strongholds.module');
  });
});

describe('seeded games', () => {
  const GAMES = LONG_RUN ? 20 : 2;

  test.each([
    ['mixed levels', '--levels easy,medium,hard,brutal --mixed', GAMES],
    ['random players', '--levels random --mixed', GAMES],
    ['the lenses at every action', '--seats 3 --levels random,medium --lenses 2', 2],
  ])('finish in both modes, with %s', async (_name, args, games) => {
    const result = await simulate(`--seed slice --mode both --jobs 1 --games ${games} ${args}`);
    expect(result).toMatchObject({ faults: [], status: 0, games, finished: games, refused: 0 });
    expect(result.claims.fired).toContain('setup.assets');
    expect(result.claims.neverFired).not.toContain('setup.assets');
    expect(existsSync(join(root, 'faults'))).toBe(false);
  });

  test('tell a log how far they have got, once they have taken a while', () => {
    const told = vi.spyOn(console, 'error').mockImplementation(() => {});
    const played = progressOf(20);
    played(1, 0);
    vi.spyOn(performance, 'now').mockReturnValue(performance.now() + 60_000);
    played(2, 0);
    expect(told.mock.calls).toEqual([['Played 2 of 20']]);
  });

  test('depend on the seed, and not on the number of threads', async () => {
    const figures = async (args) => ({
      ...(await simulate(`--games ${LONG_RUN ? 4 : 2} --seats 3 ${args}`)),
      cpuSeconds: 0,
      plan: null,
    });
    const alone = await figures('--jobs 1');
    expect(await figures('--jobs 2')).toEqual(alone);
    expect(await figures('--jobs 1 --seed 2')).not.toEqual(alone);
  });

  test('draw every size of table, and both modes', () => {
    const rulesets = Array.from({ length: 60 }, (_, index) => matchWith({ mode: 'both' }, index + 1).ruleset);
    expect(new Set(rulesets.map(({ factions }) => factions.length))).toEqual(new Set([2, 3, 4, 5, 6]));
    expect(rulesets.filter(({ advanced }) => advanced)).toHaveLength(30);
  });

  test('keep to the factions, levels and rulings given', () => {
    const { ruleset, players } = matchWith({
      factions: ['guild', 'fremen'],
      levels: ['easy', 'hard'],
      rulings: ['confirm-payment=always'],
      advanced: true,
    });
    expect(ruleset.factions.toSorted()).toEqual(['fremen', 'guild']);
    expect(ruleset).toMatchObject({ advanced: true, rulings: { 'confirm-payment': 'always' } });
    expect(Object.values(players).sort()).toEqual(['easy', 'hard']);
  });
});

describe('a planted fault is written out as a fixture', () => {
  const match = matchWith({ seats: 3, levels: ['random'], advanced: true });
  const late = ({ table }) => table.turn === 2 && table.phase === 'bidding';

  function plant(fault) {
    const real = engine.applyInPlace;
    vi.spyOn(engine, 'applyInPlace').mockImplementation(
      (state, ...rest) => (late(state) && fault(state)) || real(state, ...rest),
    );
  }

  function botsThat(misbehave) {
    const bots = Object.entries(botsFor(match));
    return Object.fromEntries(
      bots.map(([seat, bot]) => [seat, { act: (view) => (late(view) ? misbehave(view) : bot.act(view)) }]),
    );
  }

  function record(bots, game = match) {
    const { fault, outcome } = playMatch(game, bots);
    expect(outcome).toBeNull();
    return { fault, file: writeRecording(join(root, 'recordings'), game, fault) };
  }

  function expectFailureAtEnd(file, words) {
    const { problems, open, runs } = playFile(file, {});
    expect(problems).toEqual([]);
    expect(open.fixture.recorded).toBe(true);
    expect(runs[0].playthrough.failure.message).toContain(words);
    expect(runs[0].failure.step).toBe(open.fixture.steps.length);
  }

  test.each([
    ['invariant', (state) => void state.hidden.spiceDeck.pop(), 'is missing'],
    ['crash', (state) => state.nothing.here, 'The engine crashed'],
    ['refusal', () => ({ ok: false, refusal: { code: 'illegal', message: 'Planted.', claim: null } }), 'Planted.'],
  ])('%s: it fails at the same action, and passes once the fault is gone', async (kind, planted, words) => {
    plant(planted);
    const { fault, file } = record();
    expect(fault.kind).toBe(kind);
    expectFailureAtEnd(file, words);
    vi.restoreAllMocks();
    expect((await call('run', file)).status).toBe(0);
  });

  test.each([
    ['stall', () => null, 'Awaited'],
    ['bot', (view) => view.nothing.here, 'Awaited'],
    ['refusal', () => ({ type: 'charity' }), 'charity'],
  ])('%s, by a bot: `run` exits with 1', async (kind, misbehave, words) => {
    const { fault, file } = record(botsThat(misbehave));
    expect(fault.kind).toBe(kind);
    expectFailureAtEnd(file, words);
    expect((await call('run', file)).status).toBe(1);
  });

  test('in a faulty checkout, `simulate` exits with 1 and names a file on which `run` does too', () => {
    const copy = makeProject({}, (folder) => join(folder, 'tools/bin.js'));
    for (const name of ['engine', 'tools', 'package.json'])
      cpSync(join(PACKAGE_ROOT, name), join(copy.root, name), { recursive: true });
    symlinkSync(join(PACKAGE_ROOT, 'node_modules'), join(copy.root, 'node_modules'), 'junction');
    copy.edit('engine/phases/bidding/payment.ts', 'game.own(seat).hand.push(card);', '');
    const { status, stdout } = copy.cli('simulate', '--games', '1', '--seats', '6');
    expect(status).toBe(1);
    const [, file] = /Game 1, invariant: .* is missing\.\n {2}npx dune-audit run (\S+)/.exec(stdout);
    expect(copy.cli('run', file)).toMatchObject({ status: 1, stdout: expect.stringContaining('is missing') });
  });

  test('a phase that never ends is a stall', () => {
    plant((state) => ({ ok: true, state, events: [] }));
    expect(record().fault).toMatchObject({
      kind: 'stall',
      message: `${PHASE_LIMIT} actions did not end the bidding of turn 2.`,
    });
  });

  test('a leak fails under the lenses', () => {
    const real = engine.view;
    const slip = (state) => state.table.phase === 'storm' && state.hidden.spiceDeck;
    vi.spyOn(engine, 'view').mockImplementation((state, viewer) => ({ ...real(state, viewer), slip: slip(state) }));
    const { fault, file } = record(undefined, { ...match, lenses: true });
    expect(fault.kind).toBe('privacy');
    expect(playFile(file, { lenses: true }).runs[0].lenses.privacy.reason).toContain('the Spice deck');
  });
});

describe('figures', () => {
  test.each([
    [5, 10, 0.2366, 0.7634],
    [0, 10, 0, 0.2775],
    [81, 263, 0.2553, 0.3662],
  ])("Wilson's interval for %i of %i", (wins, of, low, high) => {
    expect(wilson(wins, of)).toEqual({ low, high });
  });

  test('allies both win, and a game with a fault counts for nobody', () => {
    const tally = new Tally();
    const game = {
      match: {
        players: { guild: 'easy', fremen: 'easy', emperor: 'hard' },
        ruleset: { factions: ['guild', 'fremen', 'emperor'], modules: [] },
      },
      cited: [],
      actions: 10,
      fault: null,
    };
    tally.add({ ...game, lastTurn: 2, outcome: { winners: ['guild', 'emperor'], claim: 'victory.alliance' } });
    tally.add({ ...game, lastTurn: 5, outcome: { winners: ['emperor'], claim: 'victory.solo' } });
    tally.add({ ...game, lastTurn: 9, outcome: null, fault: { kind: 'refusal' } });
    const { wins, ...totals } = tally.statistics();
    const scores = (rates) => rates.map(({ id, wins: won, of }) => `${id} ${won}/${of}`);
    expect(totals).toMatchObject({
      games: 3,
      finished: 2,
      actions: 30,
      refused: 1,
      length: { turns: { median: 3.5, max: 5 } },
    });
    expect(scores(wins.byFaction)).toEqual(['emperor 2/2', 'guild 1/2', 'fremen 0/2']);
    expect(scores(wins.byLevel)).toEqual(['hard 2/2', 'easy 1/4']);
    expect(scores(wins.byVictory)).toEqual(['victory.alliance 1/2', 'victory.solo 1/2']);
  });
});

describe('a wrong call', () => {
  test.each([
    ['--games 0', 'whole number from 1'],
    ['--factions guild,fremem', 'Did you mean "fremen"?'],
    ['--advanced --mode basic', 'cannot be used with'],
  ])('%s exits with 2', async (args, words) => {
    const { status, stdout, stderr } = await call('simulate', ...args.split(' '));
    expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
    expect(stderr).toContain(words);
  });

  test.each([
    [{ factions: ['guild'] }, '2 to 6 factions, not 1'],
    [{ factions: ['guild', 'guild'] }, 'named twice'],
    [{ factions: ['guild', 'fremen'], seats: 3 }, '--factions names 2'],
    [{ modules: ['nothing'] }, 'no module "nothing"'],
    [{ levels: ['expert'] }, 'easy, medium, hard, brutal, random'],
    [{ rulings: ['confirm-payment'] }, 'id=reading'],
    [{ rulings: ['confirm-payment=never'] }, 'when-needed, always'],
  ])('%j says why', (choices, words) => {
    expect(() => matchWith(choices)).toThrow(words);
  });
});
