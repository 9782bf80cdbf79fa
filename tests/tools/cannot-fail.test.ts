import { describe, expect, test } from 'vitest';
import { play, runsOf } from '../../engine/staging/index.ts';
import { readFixture } from '../../tools/catalog/names/read.ts';
import { cannotFailIn } from '../../tools/playback/cannot-fail.ts';
import { audit, claim, makeProject } from './project.ts';

const fixture = (position, ...steps) => `title: A case
claims: [a.b]
position: { ${position} }
steps:
${steps.map((step) => `  - { ${step} }\n`).join('')}`;

const FIELD = `phase: battle, emperor: { forces: { sietch-tabr: 6 }, traitors: [master-bewt] }, guild: { forces: { sietch-tabr: 6 } }`;
const BATTLE = `seats: [emperor, guild], ${FIELD}`;
const FIRST = 'emperor: { plan: { leader: captain-aramsham, dial: 1 } }';
const SECOND = 'guild: { plan: { leader: master-bewt, dial: 3 } }';
const afterBattle = (expected) => fixture(BATTLE, FIRST, `${SECOND}, expect: { turn: 3, ${expected} }`);

const read = (text) => readFixture('a.yaml', text, []).fixture;
const findings = (text) =>
  cannotFailIn('a.yaml', text, read(text)).map(({ line, message, suggestion }) => `${line}: ${message} ${suggestion}`);
const failures = (text) => runsOf(read(text)).flatMap((run) => play(run).failure?.message ?? []);

/** It holds, but is reported once. */
function expectFinding(text, words) {
  expect(failures(text)).toEqual([]);
  expect(findings(text)).toEqual([expect.stringContaining(words)]);
}

const expectSound = (text) => expect([...failures(text), ...findings(text)]).toEqual([]);

describe('what a step expects', () => {
  test.each([
    ['guild: { sees: { own.hnad: [] } }', '6: "own.hnad" leads nowhere'],
    ['guild: { sees: { own.zebra:12 } }', 'It holds spice, hand'],
    ['guild: { sees: { own.spice:12345 } }', 'Put a space after the colon'],
    ['guild: { sees: { own.zebra: none } }', 'leads nowhere'],
    ['guild: { sees: { table.players.emperor.hand: null } }', 'table.players.emperor never holds "hand"'],
    ['guild: { sees: { table.players.fremen.ally: null } }', 'never holds "fremen"'],
    ['guild: { sees: { table.fought.stilgar: null } }', 'something in play'],
    ['guild: { sees: { own.hand.lasgun: null } }', 'It is a list'],
    ['guild: { sees: { own.packs.prediction: null } }', 'never holds "prediction"'],
    ['guild: { sees: { hidden: null } }', 'a view never holds "hidden"'],
    ['guild: { sees: { frames.zebra: null } }', 'frames never holds "zebra"'],
    ['guild: { sees: { frames.battle.plans: null } }', 'No "battle" frame is open'],
    ['guild: { sees: { seat: guild } }', 'only repeats the position'],
    ['guild: { cannot: [voice] }', 'No pack in play has the action "voice"'],
    ['guild: { hears-not: [Emporer] }', 'could hold the words "Emporer"'],
    ['guild: { hears-not: [Stilgar] }', 'could hold the words'],
    ['guild: { hears-not: [Emperor triumphed] }', 'could hold the words'],
    ['guild: { hears-not: [Emperor would had no leader been] }', 'could hold the words'],
    ['guild: { hears-not: ["Emperor  won"] }', 'could hold the words'],
    ['guild: { hears: [" "] }', 'An empty "hears"'],
    ['not-logged: [bg.voice]', 'can cite "bg.voice"'],
    ['treachery-deck: []', 'sizes: { treachery-deck: 0 }'],
    ['battle: {}', 'An empty "battle"'],
    ['battle: { totals: {} }', 'An empty "totals"'],
    ['logged: []', 'An empty "logged"'],
    ['guild: {}', 'An empty "guild"'],
    ['guild: { can: [] }', 'An empty "can"'],
    ['guild: { forces: {} }', 'with 0 for none'],
    ['emperor: { cannot: [call-traitor] }', '"call-traitor" was open to emperor'],
    ['guild: { cannot: [karama] }', 'open only in a brief window'],
  ])('%s cannot fail', (expected, words) => expectFinding(afterBattle(expected), words));

  test.each([
    'guild: { hand: [], sees: { own.hand: [], own.hand.0: null } }',
    'guild: { sees: { table.fought.caid: null, frames.battle: null, table.players.emperor.ally: null } }',
    'guild: { hears-not: [Lasgun, Spacing Guild won, lost 5 forces in Carthag] }',
    'guild: { cannot: [ship] }, winners: [], not-logged: [battle.leaderless]',
  ])('%s can fail', (expected) => expectSound(afterBattle(expected)));

  test('hears-not is blind to case', () => {
    expect(failures(afterBattle('guild: { hears-not: [emperor won] }'))[0]).toContain('expected no, found yes');
  });

  test('a name under an open frame must be one that it shows, or could', () => {
    const sees = (path) => fixture(BATTLE, `${FIRST}, expect: { guild: { sees: { ${path}: null } } }`);
    expectSound(sees('frames.battle.plans.emperor'));
    expectFinding(sees('frames.battle.zebra'), 'frames.battle never holds "zebra"');
  });

  test('a step in which nothing is played has no events to lack', () => {
    expectFinding(fixture(BATTLE, FIRST, 'expect: { not-logged: [battle.tie] }'), 'Nothing is played in this step');
  });

  test('a shared step need be able to fail in only one branch', () => {
    const branches = (seat) => `branches:
  - { name: Two, steps: [{ expect: { turn: 3 } }] }
  - { name: Three, position: { seats: [emperor, guild, ${seat}] }, steps: [{ expect: { turn: 3 } }] }`;
    expectSound(afterBattle('guild: { hears-not: [Stilgar] }') + branches('fremen'));
    expectFinding(afterBattle('guild: { hears-not: [Stilgar] }') + branches('atreides'), 'Stilgar');
  });
});

describe('a refusal', () => {
  const revival = (phase, rest) => fixture(`seats: [emperor, guild], phase: ${phase}, guild: { tanks: 6 }`, rest);

  test('by a claim must come from that rule', () => {
    expectSound(revival('revival', 'guild: { revive: 4 }, refused: revival.force-limit'));
    expectSound(revival('bidding', 'guild: { revive: 1 }, refused: not-offered'));
    expectFinding(revival('bidding', 'guild: { revive: 1 }, refused: revival.force-limit'), 'not on offer at all');
    expectFinding(revival('revival', 'guild: { revive: yes }, refused: revival.force-limit'), 'was malformed');
  });

  test('of an action that the game lacks shows nothing', () => {
    expectFinding(revival('revival', 'guild: voice, refused: not-offered'), 'No pack in play');
  });
});

describe('a window', () => {
  const LATE = 'emperor: call-traitor, refused: not-offered';

  test('that the runner passed is reported, whether the action was open there or would have been', () => {
    expectFinding(fixture(BATTLE, FIRST, SECOND, 'expect: { turn: 3 }', LATE), '8: The runner had already passed');
    const idle = 'expect: { fremen: { cannot: [call-traitor] } }';
    expectFinding(fixture(`seats: [emperor, guild, fremen], ${FIELD}`, FIRST, `${SECOND}, ${idle}`), 'would be open');
  });

  test('may be held, left by a step, or shown to have been open', () => {
    const three = `seats: [emperor, guild, fremen], ${FIELD}`;
    expectSound(fixture(three, FIRST, `${SECOND}, hold: true, expect: { fremen: { cannot: [call-traitor] } }`));
    expectSound(fixture(three, FIRST, SECOND, 'fremen: call-traitor, refused: not-offered'));
    expectSound(fixture(BATTLE, FIRST, `${SECOND}, hold: true`, 'all: pass', LATE));
    const open = `${SECOND}, hold: true, expect: { emperor: { can: [call-traitor] } }`;
    expectSound(fixture(BATTLE, FIRST, open, 'note: It passes.', 'expect: { turn: 3 }', LATE));
  });

  test('is closed by a win that the fixture did not notice', () => {
    const won = `seats: [emperor, guild, fremen], phase: mentat, emperor: { forces: { carthag: 1, arrakeen: 1, sietch-tabr: 1 } }`;
    expectFinding(fixture(won, 'expect: { guild: { cannot: [bribe] } }'), 'The game is over');
    expectSound(fixture(won, 'expect: { winners: [emperor], guild: { cannot: [bribe] } }'));
  });
});

test('run, check and test all report one, at its line', async () => {
  const file = 'audits/a/fixtures/b.yaml';
  const { call } = makeProject({
    'audits/a/index.mdx': audit(claim('a.b')),
    [file]: afterBattle('guild: { hears-not: [Emporer] }'),
  });
  const json = async (...args) => JSON.parse((await call(...args, '--json')).stdout);
  const problems = [{ file, line: 6, code: 'cannot-fail' }];
  expect(await json('check')).toMatchObject({ ok: false, problems });
  const runs = [{ passed: false }, { passed: false }];
  expect(await json('run', file)).toMatchObject({ ok: false, fixtures: [{ passed: false, problems, runs }] });
  const tested = await call('test');
  expect(tested.status).toBe(1);
  expect(tested.stdout + tested.stderr).toContain(`${file}:6: No event of this game could hold`);
  expect((await json('report')).fixtures).toMatchObject([{ outcome: 'failed' }]);
});
